// Runs the path engine over the whole program, callees first, on all cores.
#ifndef PTRLINT_DRIVER_SCHEDULE_H
#define PTRLINT_DRIVER_SCHEDULE_H

#include "cache/explorations.h"
#include "driver/shard.h"

// Explores the functions of the shard's units, and all that they call. `arenas` has one for each thread. They
// hold the results. `earlier` is brought up to date for those units, or is null. Returns how many
// explorations it took.
uint32_t schedule_run(Engine *engine, const Accesses *accesses, Explorations *earlier, Shard shard,
                      Arena *arenas, uint32_t thread_count);

#endif
