// What a path has concluded from the result of a call: that it has failed, or that it has not.
#ifndef PTRLINT_CHECKS_MEMORY_FAILURES_H
#define PTRLINT_CHECKS_MEMORY_FAILURES_H

#include "checks/memory/handlers.h"

// Returns the number that a branch has found to be zero, or NONE.
ValueId failures_found_zero(const IrFunction *ir, const Branch *branch);

// Whether a branch takes a new block for none, since a member of it is null or negative: `if (!p ||
// !p->methods)`.
bool failures_take_for_unfinished(const IrFunction *ir, const Branch *branch, ValueId pointer);

// Whether the path takes the word of the callee that allocates, by which there is nothing to free.
bool failures_excuse_leak(const Checker *checker, const Violation *leak, const Handlers *handlers);

// Whether a path returns as soon as it finds that some call has failed. That tells a failure where the
// function's own result does not.
bool failures_cause_return(const Violation *leak);

#endif
