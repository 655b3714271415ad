// A use of a pointer is checked against its attributes. If the pointer is the caller's, the use also becomes
// a requirement of the summary, which each caller checks in its turn.
#ifndef PTRLINT_ANALYSIS_ENGINE_USES_H
#define PTRLINT_ANALYSIS_ENGINE_USES_H

#include "analysis/engine/store.h"

// Returns whether the path goes on. `guards` are what else has to hold for a callee to make the use.
bool uses_check(Path *path, Use use, const Constraints *guards);

// Likewise for a load or a store through an operand of the current instruction.
bool uses_dereference(Path *path, uint32_t operand);

// Returns the value of an operand, of the current instruction, that is a pointer. A null that is written
// there becomes a symbol, so that a domain can follow it.
SVal uses_pointer(Path *path, uint32_t operand);

#endif
