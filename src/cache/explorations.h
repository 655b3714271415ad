// Explores a function only if an earlier run has not, or if something that it asked about then has changed.
#ifndef PTRLINT_CACHE_EXPLORATIONS_H
#define PTRLINT_CACHE_EXPLORATIONS_H

#include "analysis/engine/engine.h"
#include "cache/cache.h"

typedef struct Explorations Explorations;

// Reads the entries of the program's units. `root` is the project's.
Explorations *explorations_load(Arena *arena, Engine *engine, Cache *cache, const char *root);

// Does what engine_explore does, and returns whether that took an exploration. Threads may call it at once,
// each with arenas of its own. `records` must last until they are saved.
bool explorations_run(Explorations *explorations, Arena *arena, Arena *records, const EngineThread *thread,
                      FunctionId function, uint32_t round);

// Writes the entry of a unit whose functions have all been run, if it has changed.
void explorations_save(const Explorations *explorations, uint32_t unit);

#endif
