// The tests that stand before an instruction.
#ifndef PTRLINT_CHECKS_PROMISES_GUARDS_H
#define PTRLINT_CHECKS_PROMISES_GUARDS_H

#include "analysis/facts/attributes/roots.h"

// Returns the inputs that a value is computed or loaded from.
Roots guards_inputs_in(const IrFunction *ir, ValueId value);

// Returns the inputs that have a part in whether a block runs.
Roots guards_deciders(const Function *function, BlockId block);

// Whether a load only tells a macro whether to check an assertion. `returns` has the blocks that lead to a
// return.
bool guards_switches_assertion(const Function *function, ValueId load, const bool *returns);

// Whether a function tests a variable or a field, and then sets it afresh: it fills a cache, or runs once.
bool guards_fills_cache(const Facts *facts, const Function *function);

#endif
