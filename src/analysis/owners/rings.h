// Finds objects that own each other, with nothing to break the ring.
#ifndef PTRLINT_ANALYSIS_OWNERS_RINGS_H
#define PTRLINT_ANALYSIS_OWNERS_RINGS_H

#include "analysis/owners/owners.h"

typedef struct {
    const char *outline; // such as "self -> _handler -> block -> self"
    const char *ender;   // the call that would end it, when the system holds a link; or null
    Location location;   // where it is closed
    Witness witness;     // each link
} Ring;

typedef VECTOR(Ring) Rings;

// Returns the rings that a routine closes.
Rings rings_find(Owners *owners, const Routine *routine);

#endif
