#include "driver/checking.h"

#include "driver/schedule.h"

Results checking_run(Arena *arena, const Facts *facts, const bool *is_run, uint32_t thread_count,
                     Cache *cache, const char *root)
{
    Arena scratch = {0};
    Arena *summaries = arena_array(&scratch, Arena, thread_count);
    Accesses *accesses = accesses_index(&scratch, facts);
    Owners *owners = owners_start(&scratch, facts, accesses);
    Engine *engine = checks_start_engine(&scratch, owners, is_run);
    Arena stored = {0};
    Explorations *earlier = engine && cache->folder ? explorations_load(&stored, engine, cache, root) : NULL;
    uint32_t explored = engine ? schedule_run(engine, accesses, earlier, summaries, thread_count) : 0;
    arena_free(&stored);
    Results results = {.findings = {.arena = arena}};
    results.counts = checks_run(&(CheckJob){facts, accesses, owners, is_run, engine}, &results.findings);
    results.counts.explorations = explored;
    for (uint32_t index = 0; index < thread_count; index++)
        arena_free(&summaries[index]);
    arena_free(&scratch);
    findings_sort(&results.findings);
    findings_sort_steps(&results.counts.limits_hit);
    return results;
}
