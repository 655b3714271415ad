// Memory that is freed although a list, a library or a caller's variable still has it.
#ifndef PTRLINT_ANALYSIS_DOMAINS_HEAP_HOLDERS_H
#define PTRLINT_ANALYSIS_DOMAINS_HEAP_HOLDERS_H

#include "analysis/engine/path.h"

// Whether the path has put a block on a list of its caller's. Ask before the block's contents are discarded.
bool heap_holders_is_listed(const Path *path, SymId block);

// Returns the call that has given a pointer as a part of a library's object, which alone may free it; or
// null.
const Trace *heap_holders_find_lender(Path *path, SVal pointer);

// After a call of a library: marks the blocks that it has been given to free.
void heap_holders_adopt(Path *path);

// Reports HEAP_LEFT_DANGLING for each holder of a freed block, on a path that returns.
void heap_holders_report(Path *path);

#endif
