// What the program's constant variables hold.
#ifndef PTRLINT_ANALYSIS_ENGINE_CONSTANTS_H
#define PTRLINT_ANALYSIS_ENGINE_CONSTANTS_H

#include "analysis/engine/path.h"

// Returns the address of a function or a variable.
SVal constants_address(Explorer *explorer, EntityId entity);

// Lists the scalars of a constant that are not zero. Returns false if the object is no such constant, or not
// all of it is known.
bool constants_list(Explorer *explorer, SymId object, Cells *scalars);

// Returns what a constant holds at an address, or SYM_ID_UNKNOWN.
SVal constants_load(Explorer *explorer, SVal address, uint32_t size);

// Whether an object is a constant or a literal, which no correct code writes.
bool constants_is_read_only(const Explorer *explorer, SymId object);

#endif
