#include "checks/memory/habits.h"
#include "checks/memory/misplaced_tests.h"
#include "checks/memory/null_evidence.h"
#include "checks/memory/null_results.h"
#include "checks/memory/null_steps.h"

// A callee may return null both on a shortage and for a reason of its own. One test mends the two.
static bool is_null_anyway(const Checker *checker, const Violation *untested)
{
    const Outcome *outcome = &checker->engine->outcomes[facts_id(checker->facts, untested->at->function)];
    vector_each (const Violation, other, &outcome->violations)
        if (other->domain == &null_domain && other->kind == NULL_FORBIDDEN &&
            other->at->at == untested->at->at && other->at->operand == untested->at->operand &&
            null_is_credible(checker, other))
            return checker->is_selected[checks_index(&nonnull_violation.rule)];
    return false;
}

// To write through a bare null, with no variable between, is to crash on purpose.
static bool is_finding(const Checker *checker, const Violation *violation)
{
    if (violation->kind == NULL_NOT_TESTED)
        return !violation->context && null_allocation_is_oversight(checker, violation) &&
               !is_null_anyway(checker, violation);
    bool is_bare = violation->attribute.origin->at == violation->at->at && !violation->at->inner &&
                   !diagnostic_name(checker->arena, violation->at);
    return violation->kind == NULL_DEREFERENCE && !is_bare && null_is_credible(checker, violation);
}

// A file that cannot be opened is no shortage, and a command must expect it.
static bool is_put_up_with(const Checker *checker, const Violation *violation)
{
    const Model *model = trace_model(trace_innermost(violation->attribute.origin));
    return habits_of(checker)->ignores_shortage || (habits_is_in_command(checker, violation->at->function) &&
                                                    !(model && model->allocates.is_resource));
}

static void report_untested(const Checker *checker, const Violation *violation, const Witness *witness)
{
    Arena *arena = checker->arena;
    const Trace *origin = violation->attribute.origin;
    if (null_is_from_lookup(origin))
        path_check_report(checker, &null_dereference, violation, violation->at, witness,
                          "%s is used without a test, but is null if %s finds nothing",
                          null_subject(arena, violation), diagnostic_callee(arena, trace_innermost(origin)));
    else
        path_check_report(
            checker, &null_dereference, violation, violation->at, witness,
            "%s is null if %s fails, and is used without the test that the program makes elsewhere",
            null_subject(arena, violation), diagnostic_callee(arena, origin))
            ->is_harmless = is_put_up_with(checker, violation);
}

static void report(const Checker *checker, const Violation *violation)
{
    Arena *arena = checker->arena;
    const char *callee = violation->at->inner ? diagnostic_callee(arena, violation->at) : NULL;
    Witness witness = {0};
    null_steps(arena, &witness, violation);
    if (violation->kind == NULL_NOT_TESTED)
        report_untested(checker, violation, &witness);
    else
        path_check_report(checker, &null_dereference, violation, violation->at, &witness,
                          "%s is dereferenced%s%s, but may be null", null_subject(arena, violation),
                          callee ? " by " : "", callee ? callee : "");
}

static const PathCheck paths = {&null_domain, is_finding, null_cause, .report = report};
const Check null_dereference = {
    {"null-dereference", "memory", LEVEL_WARNING}, misplaced_tests_report, .paths = &paths};
