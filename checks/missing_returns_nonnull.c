#include "analysis/facts/conventions.h"
#include "checks/methods/nullability.h"

// An initializer is as good as its superclass's. The nullability of a property binds its setter too.
static void run_on_methods(const Checker *checker, const OverrideSet *set, const Function *first)
{
    if (!suggestions_is_open(set, 0) || conventions_is_initializer(checker->facts, first))
        return;
    const NilFacts *nil = suggestions_nil_facts(checker);
    const OverrideSet *setter = suggestions_setter(nil->context.overrides, set);
    if (nullability_of_result(nil, set) != NIL_NEVER ||
        (setter && !nullability_of_parameter(nil, setter, 1).always_fails))
        return;
    const char *property = nullability_property_name(set);
    if (property)
        suggestions_add(checker, &missing_returns_nonnull.rule, set, 0, ANNOTATION_NONNULL,
                        "property '%s' is never nil, and could be declared nonnull", property);
    else
        suggestions_add(checker, &missing_returns_nonnull.rule, set, 0, ANNOTATION_NONNULL,
                        "'%s' never returns nil, and its result could be declared nonnull", first->name);
}

static void run(const Checker *checker, const Function *function)
{
    const OverrideSet *set = suggestions_set_led_by(checker, function);
    if (set)
        run_on_methods(checker, set, function);
    const Declared *result = &program_own_signature(function)->result;
    if (check_may_annotate(function) && result->kind >= DECLARED_POINTER &&
        !(result->flags & DECLARED_NULLABILITY) &&
        facts_summary(check_proved(checker), function)->returns_nonnull)
        check_suggest(checker, function, &missing_returns_nonnull.rule, ANNOTATION_NONNULL, 0, NULL,
                      "'%s' never returns null, and could be declared returns_nonnull", function->name);
}

const Check missing_returns_nonnull = {
    {"missing-returns-nonnull", "suggestions", LEVEL_NOTE}, .run = run, .is_proved = true};
