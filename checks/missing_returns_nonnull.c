#include "checks/check.h"

static void run(const Checker *checker, const Routine *routine)
{
    const Declared *result = &routine->unit->signatures.items[routine->symbol->signature].result;
    if (check_may_annotate(routine) && result->kind >= DECLARED_POINTER &&
        !(result->flags & DECLARED_NULLABILITY) && facts_summary(checker->facts, routine)->returns_nonnull)
        findings_add(checker->findings, &missing_returns_nonnull.rule, routine->name,
                     unit_location(routine->unit, routine->symbol->span), NULL,
                     "'%s' never returns null, and could be declared returns_nonnull", routine->name);
}

const Check missing_returns_nonnull = {{"missing-returns-nonnull", "suggestions", LEVEL_NOTE}, run};
