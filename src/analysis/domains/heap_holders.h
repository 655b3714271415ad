// Freed memory that a list, a library or a caller's variable still points at when a function returns.
#ifndef PTRLINT_ANALYSIS_DOMAINS_HEAP_HOLDERS_H
#define PTRLINT_ANALYSIS_DOMAINS_HEAP_HOLDERS_H

#include "analysis/engine/path.h"

// Whether the path has put a block on a list of its caller's. Ask before the block's contents are discarded.
bool heap_holders_is_listed(const Path *path, SymId block);

// Reports HEAP_LEFT_DANGLING for each such holder, on a path that returns.
void heap_holders_report(Path *path);

#endif
