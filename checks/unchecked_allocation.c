#include "checks/memory/null_results.h"
#include "checks/memory/null_steps.h"

// What null-dereference has reported need not be said twice.
static bool is_finding(const Checker *checker, const Violation *violation)
{
    if (violation->kind != NULL_NOT_TESTED || null_is_from_lookup(violation->attribute.origin))
        return false;
    vector_each (const Finding, finding, &checker->findings->list)
        if (finding->rule == &null_dereference.rule)
            return violation->context || !null_allocation_is_oversight(checker, violation);
    return true;
}

static void report(const Checker *checker, const Violation *violation)
{
    Arena *arena = checker->arena;
    Witness witness = {0};
    null_steps(arena, &witness, violation);
    path_check_report(checker, &unchecked_allocation, violation, violation->at, &witness,
                      "%s is used without a test, but is null if %s fails", null_subject(arena, violation),
                      diagnostic_callee(arena, violation->attribute.origin));
}

static const PathCheck paths = {&null_domain, is_finding, null_cause, .report = report};
const Check unchecked_allocation = {{"unchecked-allocation", "extra", LEVEL_WARNING}, .paths = &paths};
