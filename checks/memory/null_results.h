// Which of the nulls that callees return are worth a warning, going by how the program treats such results.
#ifndef PTRLINT_CHECKS_MEMORY_NULL_RESULTS_H
#define PTRLINT_CHECKS_MEMORY_NULL_RESULTS_H

#include "checks/path_check.h"

bool null_result_is_credible(const Checker *checker, const Violation *violation);

// For an allocation that is used untested: whether it is tested later, or nearly all the others of its kind
// are.
bool null_allocation_is_oversight(const Checker *checker, const Violation *violation);

// Whether a null that is written in the function may be its result.
bool null_may_be_returned(const Facts *facts, const Function *function);

#endif
