// Ties a call's result to the error that it may leave behind a parameter, such as a `GError **`. A caller may
// test either.
#ifndef PTRLINT_ANALYSIS_ENGINE_ERROR_OUTPUTS_H
#define PTRLINT_ANALYSIS_ENGINE_ERROR_OUTPUTS_H

#include "analysis/engine/constraints.h"

// Returns the callee's parameter that a model's `error-type` covers, or 0.
uint32_t error_outputs_find(const Program *program, const Function *function, ValueId call);

// Takes what the current call has left behind a parameter to lie in the ranges, unless the path knows better.
void error_outputs_assume(Path *path, uint32_t parameter, const Ranges *ranges);

// For a path that has come out of a call without a model. If it has to be split, the copy is added to
// `after`.
void error_outputs_relate(Path *path, uint32_t parameter, PathList *after);

// Makes what any call has left in a local variable there an allocation, which is due once it is seen to be
// set.
void error_outputs_allocate(Path *path, uint32_t parameter);

// Whether the variable holds an error already. The callee is then there to handle that one.
bool error_outputs_is_set(const Path *path, uint32_t parameter);

#endif
