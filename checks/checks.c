#include "checks/checks.h"

#include "checks/check.h"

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
};

uint32_t checks_rule_count(void)
{
    return COUNT_OF(CHECKS);
}

const Rule *checks_rule(uint32_t index)
{
    return &CHECKS[index]->rule;
}

bool checks_is_default(uint32_t index)
{
    return !text_equal(CHECKS[index]->rule.group, "extra");
}

bool checks_need_traffic(const bool *is_selected)
{
    uint32_t index = 0;
    while (CHECKS[index] != &arc_traffic)
        index++;
    return is_selected[index];
}

CheckCounts checks_run(const Facts *facts, const bool *is_selected, Findings *findings)
{
    Arena arena = {0};
    Paths *paths = paths_start(&arena, facts);
    Extras extras = {
        .promises = {.arena = &arena, .facts = facts, .accesses = paths_owners(paths)->accesses}};
    Checker checker = {&arena, facts, paths, &extras, findings};
    uint32_t function_count = 0;
    vector_each (const Routine, routine, &facts->program.routines) {
        if (!program_is_written(routine))
            continue;
        function_count++;
        for (uint32_t index = 0; index < COUNT_OF(CHECKS); index++)
            if (is_selected[index])
                CHECKS[index]->run(&checker, routine);
    }
    PathCounts walks = paths_counts(checker.paths);
    arena_free(&arena);
    return (CheckCounts){function_count, walks.walks, walks.walks_out_of_budget};
}
