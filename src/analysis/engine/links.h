// A link is a cell into which the path has written a pointer. Links say who holds an object, and since when.
#ifndef PTRLINT_ANALYSIS_ENGINE_LINKS_H
#define PTRLINT_ANALYSIS_ENGINE_LINKS_H

#include "analysis/engine/path.h"

// Returns a link for a pointer that the current instruction writes at an address.
Link *links_make(Path *path, SVal address, uint32_t operand);

// Whether a cell is a link that nothing may have undone.
static inline bool links_is_intact(const Cell *cell)
{
    return cell->link && !(cell->flags & CELL_IN_DOUBT);
}

// Whether a library can reach what a link holds, whoever has its handle.
bool links_is_in_library(const Link *link);

// Whether a value is, or leads to, something whose holders matter: stack memory, which a caller's pointer
// may be too, or an object that a domain asks about.
bool links_lead_to_interest(const Path *path, SVal value);

// Whether a library would have a bare pointer to a block that the function has allocated. `keep` may be null.
bool links_keep_block(const Path *path, const Keep *keep, SVal value);

// Whether a cell is a link to such a value, or to such a block. Code out of view is taken to leave those
// alone.
bool links_is_followed(const Path *path, const Cell *cell);

// Returns how the program's index of accesses names the place of a cell.
PlaceKey links_place(const Path *path, SymId object, CellKey key);

// Returns the stack slot that an object is, or null.
const Slot *links_slot(const Path *path, SymId object);

// Whether a value is a block on the stack, or a parameter that may be one.
bool links_is_block(const Path *path, SVal value);

// For a path that returns: whether the caller, or anything else that lives on, can reach a cell, and how.
bool links_find_root(const Path *path, const Cell *cell, Holding *holding);

// Whether a value that was read from the caller's memory has since been replaced there.
bool links_is_detached(const Path *path, SymId object);

#endif
