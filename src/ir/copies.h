// Each unit has a copy of every static function in its headers, so that rules see those that nothing uses.
// One such copy is enough for the whole program.
#ifndef PTRLINT_IR_COPIES_H
#define PTRLINT_IR_COPIES_H

#include "ir/unit.h"
#include "support/map.h"

// Sets the `copy` digest of each function of a unit that has its other digests.
void copies_mark(Unit *unit);

// Returns, by function, whether a unit's copy can be left out. `seen` holds those of the earlier units, and
// gets this one's; it lives in `arena`, like the result.
const bool *copies_find_spare(Arena *arena, const Unit *unit, Map *seen);

#endif
