// Solves the facts, explores the program on all cores, and runs the checks.
#ifndef PTRLINT_DRIVER_CHECKING_H
#define PTRLINT_DRIVER_CHECKING_H

#include "cache/cache.h"
#include "cache/results.h"
#include "driver/shard.h"

typedef struct {
    Facts *facts;       // linked, and not yet solved
    Memos *memos;       // for solving them, or null
    const bool *is_run; // by rule
    uint32_t thread_count;
    Cache *cache;
    const char *root; // of the project
    Shard shard;      // of the units
} CheckRequest;

Results checking_run(Arena *arena, const CheckRequest *request);

// Only fills the cache with the explorations of the shard's functions.
CheckCounts checking_explore(Arena *arena, const CheckRequest *request);

#endif
