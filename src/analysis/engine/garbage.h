// Drops from a path what can no longer matter, and tells the domains of values that nothing holds any more.
#ifndef PTRLINT_ANALYSIS_ENGINE_GARBAGE_H
#define PTRLINT_ANALYSIS_ENGINE_GARBAGE_H

#include "analysis/engine/store.h"

// For a path that waits at a join. Afterwards the marks say what it can reach, and it has its join keys.
void garbage_collect(Path *path, const JoinPoint *join);

// Starts afresh with no symbol marked.
void garbage_clear_marks(Explorer *explorer);

// Marks a value and what it is made from.
void garbage_mark(Explorer *explorer, SVal value, uint32_t holder, bool is_live);

// Whether a symbol is marked, or can be made again from those that are and from inputs.
bool garbage_is_reachable(const Explorer *explorer, const JoinPoint *join, SymId symbol);

// Whether it can be made again from values that the function may still use.
bool garbage_is_live(const Explorer *explorer, SymId symbol);

// Returns the roles of one of a join's live values.
uint8_t garbage_roles(const Explorer *explorer, const JoinPoint *join, uint32_t index);

// Returns a hash of a cell's place that is the same on every path.
uint32_t garbage_cell_site(const Path *path, const Cell *cell);

#endif
