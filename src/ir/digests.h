// Hashes of a unit's functions that an edit elsewhere in the file leaves alone.
#ifndef PTRLINT_IR_DIGESTS_H
#define PTRLINT_IR_DIGESTS_H

#include "ir/unit.h"

// Sets the `interface` and `code` digests of each function of a finished unit.
void digests_take(Unit *unit);

// Returns a hash of a symbol's name, or of its contents if the compiler has only given it a number.
uint64_t digests_label(const Unit *unit, const Symbol *symbol);

#endif
