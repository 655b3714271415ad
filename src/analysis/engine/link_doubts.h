// All that may undo a link without the engine seeing it. Such a link is in doubt, and no fault rests on it.
#ifndef PTRLINT_ANALYSIS_ENGINE_LINK_DOUBTS_H
#define PTRLINT_ANALYSIS_ENGINE_LINK_DOUBTS_H

#include "analysis/engine/path.h"

// Returns the key of what counts the elements in use, if an address is that of one in a stack or a queue.
CellKey link_doubts_counter(const Explorer *explorer, ValueId address);

// Before a pointer-sized place, or a counter, gets a value.
void link_doubts_at_write(Path *path, const Cell *write);

// Before a load or a call. For a call that `has_summary`, its writes are left to that.
void link_doubts_at_load(Path *path);
void link_doubts_at_call(Path *path, const Callee *callee, bool has_summary);

// For two objects whose addresses are tested for equality, here or in a callee that has found them equal.
void link_doubts_at_comparison(Path *path, SymId left, SymId right);

// For the writes that a summary does not spell out. With `is_unsure`, for all that any of its cases may make:
// a callee that undoes a link on some of its paths is taken to know when it has to.
void link_doubts_at_summary(Path *path, const PathSummary *summary, bool is_unsure);

// For a call that returns in a way which its summary lacks.
void link_doubts_without_case(Path *path, const PathSummary *summary);

// A loop that can undo a link is taken to run until it has.
void link_doubts_at_loop(Path *path, BlockId head);

// For all links outside the function's own stack.
void link_doubts_for_all(Path *path);

// Whether a cell is in a static global that only one instruction writes, so that unseen code cannot clear it.
bool link_doubts_is_sealed(const Path *path, const Cell *cell);

#endif
