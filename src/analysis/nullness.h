// Proofs that a pointer is not null, or must not be.
#ifndef PTRLINT_ANALYSIS_NULLNESS_H
#define PTRLINT_ANALYSIS_NULLNESS_H

#include "analysis/facts.h"

// Whether every path dereferences a parameter's value before it does anything that may not return.
bool nullness_is_dereferenced(const Facts *facts, const Routine *routine, ValueId parameter);

// Whether the routine returns, and never with null.
bool nullness_returns_nonnull(const Facts *facts, const Routine *routine);

// Returns the value that the branch at the end of a block tests against zero, or NONE. Sets `if_null` to
// the successor that is taken when it is null.
ValueId nullness_tested(const Function *function, BlockId block, BlockId *if_null);

#endif
