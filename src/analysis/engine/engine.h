// The way into the path engine.
#ifndef PTRLINT_ANALYSIS_ENGINE_ENGINE_H
#define PTRLINT_ANALYSIS_ENGINE_ENGINE_H

#include "analysis/engine/path.h"

Engine *engine_start(Arena *arena, const Facts *facts, const struct Owners *owners);
void engine_add_domain(Engine *engine, Arena *arena, const Domain *domain);

// Explores a function for one of its rounds, which may read the summaries of lower levels. Threads may call
// it at once. The results go into `arena`, and the last round's stand.
void engine_explore(Engine *engine, Arena *arena, const EngineThread *thread, FunctionId function,
                    uint32_t round);

// Returns the last summary of a function, once all have been explored.
const PathSummary *engine_summary(const Engine *engine, FunctionId function);

#endif
