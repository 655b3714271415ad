// What a function's own tests and returns say about null.
#ifndef PTRLINT_ANALYSIS_FACTS_NULL_TESTS_H
#define PTRLINT_ANALYSIS_FACTS_NULL_TESTS_H

#include "analysis/facts/facts.h"

// Returns the value that the branch at the end of a block tests against zero, or NONE. Sets `if_null` to
// the successor that is taken when it is null.
ValueId null_tests_subject(const IrFunction *ir, BlockId block, BlockId *if_null);

// Returns the comparisons of a value with null.
Indices null_tests_of(Arena *arena, const Function *function, ValueId value);

// Whether a comparison with null only decides whether to go on at all, as an assertion's does.
bool null_tests_is_assertion(const Facts *facts, const Function *function, ValueId comparison, ValueId value);

#endif
