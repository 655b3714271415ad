// Recursion: where it cannot be ruled out, and where it is there to be seen.
#ifndef PTRLINT_ANALYSIS_ATTRIBUTES_CYCLES_H
#define PTRLINT_ANALYSIS_ATTRIBUTES_CYCLES_H

#include "analysis/facts.h"

// Returns, by routine, whether it may be called while it runs. Code that cannot be seen may call whatever it
// can name or has been given, except `main`.
const bool *cycles_find_possible(Arena *arena, const Facts *facts);

typedef struct {
    Points calls;           // a shortest cycle, from its routine back to it
    uint32_t routine_count; // in all the cycles that are tangled with it
} Cycle;

// Returns, by routine, a cycle for the first routine of each tangle of calls whose targets are certain.
const Cycle *cycles_find_certain(Arena *arena, const Facts *facts);

#endif
