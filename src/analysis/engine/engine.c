#include "analysis/engine/engine.h"

#include "analysis/engine/explore.h"

#include <assert.h>

Engine *engine_start(Arena *arena, const Facts *facts, const struct Owners *owners)
{
    uint32_t count = facts->program.functions.count;
    Engine *engine = arena_new(arena, Engine);
    *engine = (Engine){&facts->program, owners, call_graph_build(arena, facts),
                       .outcomes = arena_array(arena, Outcome, count)};
    for (uint32_t round = 0; round < RECURSION_ROUNDS; round++)
        engine->summaries[round] = arena_array(arena, const PathSummary *, count);
    return engine;
}

void engine_add_domain(Engine *engine, Arena *arena, const Domain *domain)
{
    vector_each (const Domain *, known, &engine->domains)
        if (*known == domain)
            return;
    vector_push(arena, &engine->domains, domain);
}

void engine_explore(Engine *engine, Arena *arena, const EngineThread *thread, FunctionId function,
                    uint32_t round)
{
    assert(round < call_graph_rounds(&engine->graph, function) && !engine->summaries[round][function]);
    Task task = {&engine->program->functions.items[function], thread->accesses,
                 .level = engine->graph.levels[function] + round, .thread = thread};
    Outcome outcome = {.arena = arena};
    engine->summaries[round][function] = explore_function(engine, &task, &outcome);
    engine->outcomes[function] = outcome;
}

const PathSummary *engine_summary(const Engine *engine, FunctionId function)
{
    return engine->summaries[call_graph_rounds(&engine->graph, function) - 1][function];
}
