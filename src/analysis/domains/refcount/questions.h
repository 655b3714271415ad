// All that the domain asks about other functions and about fields. Each question is noted as a query, so the
// cache knows what an exploration rests on; the domain must not read the Owners in any other way.
#ifndef PTRLINT_ANALYSIS_DOMAINS_REFCOUNT_QUESTIONS_H
#define PTRLINT_ANALYSIS_DOMAINS_REFCOUNT_QUESTIONS_H

#include "analysis/engine/path.h"
#include "analysis/facts/conventions.h"
#include "analysis/ownership/adoption.h"

// Returns a function whose code is about to be read.
const Function *questions_body(const Path *path, FunctionId function);

// Whether the domain runs in a function. That is part of every function's fingerprint.
bool questions_has_objects(const Engine *engine, const Function *function);

// Of a field or a global.
FieldOwnership questions_ownership(const Path *path, PlaceKey place);
bool questions_is_counted(const Path *path, PlaceKey place);

// Of the cells that have a key.
bool questions_is_instance_variable(const Path *path, CellKey key);
bool questions_is_zeroing(const Path *path, CellKey key);
bool questions_is_used_by(const Path *path, CellKey key, const Function *function);

// Of the current call. The last takes a parameter that is a collection.
bool questions_may_change(const Path *path, PlaceKey place);
Handling questions_handling(const Path *path, uint32_t operand);
bool questions_is_bare(const Path *path, uint32_t parameter);

// Of the function that is being explored; see Owners and adoption.h.
bool questions_has_pool(const Path *path);
bool questions_runs_in_pool(const Path *path);
Adoption questions_input(const Path *path, uint32_t input);
Ownership questions_result(Explorer *explorer, uint32_t results);

#endif
