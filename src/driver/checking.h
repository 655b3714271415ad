// Runs the checks on all cores, and only for the units whose kept results no longer hold.
#ifndef PTRLINT_DRIVER_CHECKING_H
#define PTRLINT_DRIVER_CHECKING_H

#include "cache/cache.h"
#include "cache/results.h"

typedef struct {
    const Facts *facts;
    const bool *is_run; // by rule
    const char *root;
    Cache *cache;
    uint64_t settings; // a hash of the rules and the models
    uint32_t thread_count;
} Checking;

// Sets `checked_count` to the number of units whose results did not come from the cache.
Results checking_run(Arena *arena, const Checking *checking, uint32_t *checked_count);

#endif
