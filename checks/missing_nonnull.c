#include "checks/check.h"

static void run(const Checker *checker, const Routine *routine)
{
    const Summary *summary = facts_summary(checker->facts, routine);
    for (uint32_t input = 0; check_may_annotate(routine) && input < routine->function->inputs.count;
         input++) {
        const Declared *parameter = check_parameter(routine, input);
        if (parameter->kind < DECLARED_POINTER || parameter->flags & DECLARED_NULLABILITY ||
            !summary->inputs[input].is_dereferenced)
            continue;
        findings_add(checker->findings, &missing_nonnull.rule, routine->name,
                     unit_location(routine->unit, parameter->span), NULL,
                     "'%s' always dereferences '%s', which could be declared nonnull", routine->name,
                     unit_string(routine->unit, parameter->name));
    }
}

const Check missing_nonnull = {{"missing-nonnull", "suggestions", LEVEL_NOTE}, run};
