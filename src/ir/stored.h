// A unit as bytes, for the way out of a worker and for the cache.
#ifndef PTRLINT_IR_STORED_H
#define PTRLINT_IR_STORED_H

#include "ir/unit.h"
#include "support/stream.h"

// Writes a unit, or reads into a zeroed one. Only bytes that this same build has written make a sound unit.
void stored_transfer(Stream *stream, Unit *unit);

#endif
