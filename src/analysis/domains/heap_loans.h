// The engine loses sight of much that a callee only borrows: in a loop, behind a callback, or in a struct
// whose address has escaped. Where the facts or the function's own code show that the callee takes nothing
// over, the heap domain takes the allocation back after the call.
#ifndef PTRLINT_ANALYSIS_DOMAINS_HEAP_LOANS_H
#define PTRLINT_ANALYSIS_DOMAINS_HEAP_LOANS_H

#include "analysis/engine/domain.h"

// Before an instruction: notes where each allocation is held, and whether the instruction may take it over.
void heap_loans_open(Path *path);

// After it: takes back those that were lost and only lent.
void heap_loans_close(Path *path);

// What the current call has allocated may take the place of a buffer that was lent, and is known no better.
void heap_loans_mark_successors(Path *path);

#endif
