// Works out what each call may run: by name, through tables and function pointers, and by class.
#ifndef PTRLINT_ANALYSIS_PROGRAM_CALLEES_H
#define PTRLINT_ANALYSIS_PROGRAM_CALLEES_H

#include "analysis/program/program.h"

// Fills each function's callees, callers, dependencies and dependents.
void callees_resolve(Program *program);

// Returns what a call of a function, by its name, runs when it is made in `caller`.
Callee callees_of_entity(const Program *program, const Function *caller, EntityId id);

// Returns the one function that a function's address or a block literal stands for, or NONE.
FunctionId callees_body_of(const Program *program, const Function *function, ValueId value);

// Returns what a call that has a model may do through one of its parameters.
Access callees_model_access(const Function *function, ValueId call, uint32_t parameter);

// For a call without a model: whether none of its targets can be seen, and it is not shaped like printf
// either.
bool callees_may_do_anything(const Function *function, ValueId call);

// Returns a hash that tells a model from the others of the same models_digest; 0 for none.
uint64_t callees_model_identity(const Model *model);

#endif
