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
    &missing_nocapture,
    &missing_nonnull,
    &missing_returns_nonnull,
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

// A method may be overridden, and a weak function replaced, by one that breaks the promise.
bool check_may_annotate(const Routine *routine)
{
    const FunctionHead *head = &routine->function->head;
    Linkage linkage = (Linkage)routine->symbol->linkage;
    if (head->kind != FUNCTION_PLAIN)
        return head->is_direct && !head->is_synthesized;
    return (linkage == LINKAGE_EXTERNAL || linkage == LINKAGE_INLINE) && !program_is_main(routine);
}

const Declared *check_parameter(const Routine *routine, uint32_t input)
{
    return unit_parameter(routine->unit, routine->symbol->signature,
                          routine->function->inputs.items[input].number);
}

void check_report_miscounts(const Checker *checker, const Routine *routine, const Rule *rule,
                            MiscountKind kind)
{
    Miscounts miscounts = paths_find_miscounts(checker->paths, routine);
    vector_each (const Miscount, miscount, &miscounts)
        if (miscount->kind == kind)
            findings_add(checker->findings, rule, routine->name, miscount->location, &miscount->witness, "%s",
                         miscount->message);
}

CheckCounts checks_run(const Facts *facts, const bool *is_selected, Findings *findings)
{
    Arena arena = {0};
    Checker checker = {facts, paths_start(&arena, facts), findings};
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
