// The tests that stand before an instruction.
#ifndef PTRLINT_ANALYSIS_PROMISES_GUARDS_H
#define PTRLINT_ANALYSIS_PROMISES_GUARDS_H

#include "analysis/attributes/roots.h"

// Returns the inputs that a value is computed or loaded from.
Roots guards_inputs_in(const Function *function, ValueId value);

// Returns the inputs that have a part in whether a block runs.
Roots guards_deciders(const Routine *routine, BlockId block);

// Whether a routine tests a variable or a field, and then sets it afresh: it fills a cache, or runs once.
bool guards_fills_cache(const Routine *routine);

#endif
