#include "analysis/facts/null_tests.h"
#include "checks/methods/nullability.h"

static const char *obstacle(const Checker *checker, const Function *function, uint32_t input)
{
    bool is_tested = null_tests_of(checker->arena, function, function->ir->inputs.items[input].value).count;
    return is_tested ? "it is also tested for null, which compilers would warn of" : NULL;
}

static void run_on_methods(const Checker *checker, const OverrideSet *set, const Function *first)
{
    for (uint32_t number = 1; number <= program_own_signature(first)->parameter_count; number++) {
        if (suggestions_property(set) || !suggestions_is_open(set, number))
            continue;
        NilParameter parameter = nullability_of_parameter(suggestions_nil_facts(checker), set, number);
        if (parameter.always_fails && !parameter.is_given)
            suggestions_add(checker, &missing_nonnull.rule, set, number, ANNOTATION_NONNULL,
                            "'%s' always fails for nil in '%s', which could be declared nonnull", first->name,
                            suggestions_parameter_name(set, number));
    }
}

static void run(const Checker *checker, const Function *function)
{
    const OverrideSet *set = suggestions_set_led_by(checker, function);
    if (set)
        run_on_methods(checker, set, function);
    const Summary *summary = facts_summary(check_proved(checker), function);
    for (uint32_t input = 0; check_may_annotate(function) && input < function->ir->inputs.count; input++) {
        const Declared *parameter = program_input(function, input);
        if (parameter->kind >= DECLARED_POINTER && !(parameter->flags & DECLARED_NULLABILITY) &&
            summary->inputs[input].is_dereferenced)
            check_suggest(checker, function, &missing_nonnull.rule, ANNOTATION_NONNULL,
                          function->ir->inputs.items[input].number, obstacle(checker, function, input),
                          "'%s' always dereferences '%s', which could be declared nonnull", function->name,
                          unit_string(function->unit, parameter->name));
    }
}

const Check missing_nonnull = {{"missing-nonnull", "suggestions", LEVEL_NOTE}, .run = run, .is_proved = true};
