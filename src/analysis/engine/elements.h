// Blocks that a new array holds at an index that is not known. For each key, one cell stands for some such
// element. No write replaces it, and a load that may take it out loses the block, so it shows only a leak on
// a path that never empties the array.
#ifndef PTRLINT_ANALYSIS_ENGINE_ELEMENTS_H
#define PTRLINT_ANALYSIS_ENGINE_ELEMENTS_H

#include "analysis/engine/store.h"

// That cell lies far before its array, where no address of the program leads.
enum { ELEMENT_DISTANCE = 1 << 29 };

static inline bool elements_is_cell(const Cell *cell)
{
    return cell->address.offset == -ELEMENT_DISTANCE;
}

// For a write of a value. Returns whether the array holds it from now on.
bool elements_hold(Path *path, Bytes bytes, SVal value);

// Whether a cell only repeats what its array holds in that way.
bool elements_is_repeat(const Path *path, const Cell *cell);

// A loop that may read the elements is taken to dispose of them, even if the path goes round it no times.
void elements_lose_at_loop(Path *path, BlockId head);

// Whether a cell holds a new block, and the current instruction loads a pointer only to read through it,
// untested. The block can then still be followed, even if that load may give it another name.
bool elements_is_only_read(const Path *path, const Cell *cell);

#endif
