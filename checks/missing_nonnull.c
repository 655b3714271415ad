#include "analysis/null_tests.h"
#include "checks/check.h"

// Compilers warn of such a test once the parameter is nonnull.
static bool is_tested(const Checker *checker, const Routine *routine, uint32_t input)
{
    return null_tests_of(checker->arena, routine, routine->function->inputs.items[input].value).count;
}

static void run(const Checker *checker, const Routine *routine)
{
    const Summary *summary = facts_summary(checker->facts, routine);
    for (uint32_t input = 0; check_may_annotate(routine) && input < routine->function->inputs.count;
         input++) {
        const Declared *parameter = check_parameter(routine, input);
        if (parameter->kind >= DECLARED_POINTER && !(parameter->flags & DECLARED_NULLABILITY) &&
            summary->inputs[input].is_dereferenced)
            check_suggest(checker, routine, &missing_nonnull.rule, ANNOTATION_NONNULL,
                          routine->function->inputs.items[input].number, !is_tested(checker, routine, input),
                          "'%s' always dereferences '%s', which could be declared nonnull", routine->name,
                          unit_string(routine->unit, parameter->name));
    }
}

const Check missing_nonnull = {{"missing-nonnull", "suggestions", LEVEL_NOTE}, run};
