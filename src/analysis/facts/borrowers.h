// Parameters that their callers show to be only borrowed: nearly all that pass an allocation there free it
// themselves.
#ifndef PTRLINT_ANALYSIS_FACTS_BORROWERS_H
#define PTRLINT_ANALYSIS_FACTS_BORROWERS_H

#include "analysis/facts/givers.h"

// Returns, for each function, a bit for each such input among its first 32.
uint32_t *borrowers_find(Arena *arena, const Facts *facts, const uint8_t *gifts);

// Whether a call can only run a function that borrows an operand.
bool borrowers_borrow(const uint32_t *borrowers, const Function *function, ValueId call, uint32_t operand);

#endif
