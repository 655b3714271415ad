#include "checks/check.h"
#include "checks/ownership/pairs.h"

static Step step_at(const Function *function, ValueId value, const char *message)
{
    SpanId span = function_at(function->ir, value)->span;
    return (Step){unit_location(function->unit, span ? span : function->symbol->span), message};
}

static void report(const Checker *checker, Arena *arena, const Function *function, ValueId retain,
                   const RedundantPair *pair)
{
    Witness witness = {0};
    if (pair->owner != NONE)
        vector_push(arena, &witness, step_at(function, pair->owner, "the other reference comes from here"));
    vector_each (const ValueId, release, &pair->releases)
        vector_push(arena, &witness, step_at(function, *release, "this release can go with it"));
    const char *name =
        unit_string(function->unit,
                    unit_argument(function->unit, function_at(function->ir, retain), pair->operand)->text);
    Finding *finding =
        findings_add(checker->findings, &redundant_retain_release.rule, function->name,
                     step_at(function, retain, NULL).location, &witness, "retaining %s is redundant: %s",
                     *name ? text_format(arena, "'%s'", name) : "this object",
                     pair->owner != NONE ? "another reference is held until after the release"
                                         : "nothing before the release can free it");
    if (pair->may_be_noticed)
        finding->remedy.obstacle = "what runs before the release may look at the reference count";
    vector_push(checker->findings->arena, &finding->remedy.calls, finding->location);
    vector_each (const ValueId, release, &pair->releases)
        vector_push(checker->findings->arena, &finding->remedy.calls,
                    step_at(function, *release, NULL).location);
}

static void run(const Checker *checker, const Function *function)
{
    for (ValueId value = 0; value < function->ir->instructions.count; value++) {
        if (!pairs_is_retain(function, value))
            continue;
        Arena arena = {0};
        RedundantPair pair;
        if (pairs_is_redundant(&arena, check_proved(checker), function, value, &pair))
            report(checker, &arena, function, value, &pair);
        arena_free(&arena);
    }
}

const Check redundant_retain_release = {
    {"redundant-retain-release", "ownership", LEVEL_WARNING}, .run = run, .is_proved = true};
