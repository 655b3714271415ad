// A unit as bytes, for the way from a worker to the main process.
#ifndef PTRLINT_IR_STORED_H
#define PTRLINT_IR_STORED_H

#include "ir/unit.h"
#include "support/text.h"

// Appends the unit, with a format version and a checksum, to `bytes`.
void stored_write(Arena *arena, const Unit *unit, Text *bytes);

// Reads a unit into the arena; returns false when the bytes are damaged or of another version.
bool stored_read(Arena *arena, const char *bytes, size_t size, Unit *unit);

#endif
