#include "checks/checks.h"

#include "checks/check.h"

static const Check unused_suppression = {{"unused-suppression", "extra", LEVEL_WARNING}, SCOPE_PROGRAM, NULL};

static const Check *const CHECKS[] = {
    &stack_escape,
    &use_after_scope,
    &block_escape,
    &redundant_retain_release,
    &retain_leak,
    &over_release,
    &use_after_release,
    &retain_cycle,
    &autorelease_escape,
    &noescape_violation,
    &nonnull_violation,
    &attribute_violation,
    &missing_nocapture,
    &missing_nonnull,
    &missing_returns_nonnull,
    &missing_pure,
    &missing_const,
    &missing_malloc,
    &missing_noreturn,
    &missing_cold,
    &missing_nullable,
    &missing_readonly,
    &recursion,
    &arc_traffic,
    &unused_suppression,
};

uint32_t checks_rule_count(void)
{
    return COUNT_OF(CHECKS);
}

const Rule *checks_rule(uint32_t index)
{
    return &CHECKS[index]->rule;
}

uint32_t checks_index(const Rule *rule)
{
    uint32_t index = 0;
    while (checks_rule(index) != rule)
        index++;
    return index;
}

bool checks_is_default(uint32_t index)
{
    return !text_equal(CHECKS[index]->rule.group, "extra");
}

const Rule *checks_traffic_rule(void)
{
    return &arc_traffic.rule;
}

const Rule *checks_suppression_rule(void)
{
    return &unused_suppression.rule;
}

CheckCounts checks_run(const CheckJob *job, Findings *findings)
{
    Arena arena = {0};
    Extras extras = {.promises = {.arena = &arena, .facts = job->facts, .accesses = job->accesses}};
    Checker checker = {&arena, job->facts, paths_start(&arena, job->facts, job->accesses, job->owners),
                       &extras, findings};
    uint32_t function_count = 0;
    vector_each (const RoutineId, id, &job->routines) {
        const Routine *routine = facts_routine(job->facts, *id);
        if (!program_is_written(routine))
            continue;
        function_count += job->scope == SCOPE_UNIT;
        for (uint32_t index = 0; index < COUNT_OF(CHECKS); index++)
            if (job->is_selected[index] && CHECKS[index]->scope == job->scope && CHECKS[index]->run)
                CHECKS[index]->run(&checker, routine);
    }
    PathCounts walks = paths_counts(checker.paths);
    arena_free(&arena);
    return (CheckCounts){function_count, walks.walks, walks.walks_out_of_budget};
}
