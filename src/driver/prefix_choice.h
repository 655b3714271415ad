// Chooses the openings that save more parsing than it costs to precompile them.
#ifndef PTRLINT_DRIVER_PREFIX_CHOICE_H
#define PTRLINT_DRIVER_PREFIX_CHOICE_H

#include "project/opening.h"

// It takes about two parses to write a prefix.
enum { PREFIX_FEWEST_USERS = 3 };

// Costs are counted as the bytes of headers that could be parsed in the same time. This is for a source to
// load one more prefix.
enum { PREFIX_LOAD_COST = 30000 };

typedef struct {
    const Compilation *compilation;
    Openings openings;
    bool is_eager;    // it takes a first prefix, however light
    uint64_t covered; // starts at 0
} PrefixUser;

// Returns the set of their keys.
Map prefix_choice_make(Arena *arena, PrefixUser *users, uint32_t count);

// Returns what it costs to make a prefix that parses so many bytes.
int64_t prefix_choice_cost(int64_t weight);

// Whether it is faster to load an opening than to parse it.
bool prefix_choice_pays_to_load(const Opening *opening);

#endif
