// The pointers that a library keeps. Each is a link in a cell of its own, which no load reaches.
#ifndef PTRLINT_ANALYSIS_ENGINE_KEEPS_H
#define PTRLINT_ANALYSIS_ENGINE_KEEPS_H

#include "analysis/engine/constraints.h"

// Returns new memory with what a block or a struct on the stack holds now. For a caller's block or struct,
// it has an indirect link to that.
SVal keeps_copy(Path *path, SVal original);

// Notes that the current call keeps a pointer in a handle, which may be 0.
Link *keeps_add(Path *path, const Keep *keep, SVal handle, SVal pointer, uint32_t operand);

// Does what one of a model's keeps says, when the call succeeds.
void keeps_start(Path *path, const Keep *keep);

// Ends the keepings that last until the current call. Returns whether the path goes on.
bool keeps_end(Path *path);

#endif
