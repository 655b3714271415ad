// What the program does with the pointers that it reads from a field or a variable.
#ifndef PTRLINT_ANALYSIS_FACTS_READERS_H
#define PTRLINT_ANALYSIS_FACTS_READERS_H

#include "analysis/facts/accesses.h"

// Whether a function does more with what it reads at a point than compare or subtract it.
bool readers_uses_pointer(const Facts *facts, Point read);

// Returns the key of another place that is tested, and found not to be zero, before every such use; or 0.
PlaceKey readers_guard(const Facts *facts, const Accesses *accesses, PlaceKey key);

#endif
