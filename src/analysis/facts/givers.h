// Functions whose result is always the caller's to free, going by where it comes from on every path. The
// engine sees that only on the paths where it has kept sight of the allocation.
#ifndef PTRLINT_ANALYSIS_FACTS_GIVERS_H
#define PTRLINT_ANALYSIS_FACTS_GIVERS_H

#include "analysis/facts/takers.h"

typedef enum {
    GIFT_NONE,
    GIFT_NEW,      // null, or memory that it has allocated and keeps nowhere
    GIFT_DETACHED, // text that it takes out of the struct in its first input, as when a buffer is finished
} Gift;

// Returns a Gift for each function.
uint8_t *givers_find(Arena *arena, const Facts *facts);

// Whether a value is the result of a call, and that result is null or the caller's to free.
bool givers_give(const uint8_t *gifts, const Function *function, ValueId value);

#endif
