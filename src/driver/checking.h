// Explores the program on all cores, and runs the checks.
#ifndef PTRLINT_DRIVER_CHECKING_H
#define PTRLINT_DRIVER_CHECKING_H

#include "cache/cache.h"
#include "cache/results.h"

// `is_run` has a flag for each rule. `root` is the project's.
Results checking_run(Arena *arena, const Facts *facts, const bool *is_run, uint32_t thread_count,
                     Cache *cache, const char *root);

#endif
