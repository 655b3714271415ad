// Chooses the openings that save more parsing than it costs to precompile them.
#ifndef PTRLINT_DRIVER_PREFIX_CHOICE_H
#define PTRLINT_DRIVER_PREFIX_CHOICE_H

#include "project/opening.h"

// It takes about two parses to write a prefix.
enum { PREFIX_FEWEST_USERS = 3 };

typedef struct {
    const Compilation *compilation;
    Openings openings;
    bool is_eager;    // it takes a first prefix, however light
    uint64_t covered; // starts at 0
} PrefixUser;

// Returns the set of their keys.
Map prefix_choice_make(Arena *arena, PrefixUser *users, uint32_t count);

// Whether it is faster to load an opening than to parse it.
bool prefix_choice_pays_to_load(const Opening *opening);

#endif
