// Runs the path engine over the whole program, callees first, on all cores.
#ifndef PTRLINT_DRIVER_SCHEDULE_H
#define PTRLINT_DRIVER_SCHEDULE_H

#include "cache/explorations.h"

// `arenas` has one for each thread. They hold the results. `earlier` is brought up to date, or is
// null. Returns how many explorations it took.
uint32_t schedule_run(Engine *engine, const Accesses *accesses, Explorations *earlier, Arena *arenas,
                      uint32_t thread_count);

#endif
