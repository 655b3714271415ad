// Names for functions and globals that hold from one run to the next, and hashes of all that the engine may
// read of them.
#ifndef PTRLINT_CACHE_FINGERPRINTS_H
#define PTRLINT_CACHE_FINGERPRINTS_H

#include "analysis/engine/path.h"

// The identity of each item in one of the program's lists, and the way back.
typedef struct {
    VECTOR(uint64_t) list;
    Map indices;
} Identities;

typedef struct {
    Identities units, functions, entities, keeps;
    VECTOR(const Keep *) keep_list;
    Map keep_indices;      // by address
    uint64_t *bodies;      // by function; 0 for one whose exploration reads more than it has a query for
    uint64_t *definitions; // by entity
    uint64_t environment;  // what any exploration may read
} Fingerprints;

// Paths count from `root`, so that nothing depends on where the project is.
Fingerprints fingerprints_take(Arena *arena, const Engine *engine, const char *root);

#endif
