#include "analysis/null_tests.h"
#include "checks/null_evidence.h"
#include "checks/null_steps.h"

// An assertion that is deleted changes nothing for a correct caller.
static void report_tests(const Checker *checker, const Routine *routine, uint32_t input)
{
    const Declared *parameter = check_parameter(routine, input);
    ValueId value = routine->function->inputs.items[input].value;
    Indices tests = null_tests_of(checker->arena, routine, value);
    vector_each (const ValueId, test, &tests) {
        if (null_tests_is_assertion(checker->facts, routine, *test, value))
            continue;
        Step step = {unit_location(routine->unit, parameter->span), "the parameter is declared here"};
        findings_add(checker->findings, &nonnull_violation.rule, routine->name,
                     program_locate(routine, *test, 0), &(Witness){&step, 1, 1},
                     "'%s' is declared nonnull, so the compiler may delete this test for null",
                     unit_string(routine->unit, parameter->name));
        return;
    }
}

static void run(const Checker *checker, const Routine *routine)
{
    NullFlows flows = paths_find_null_flows(checker->paths, routine);
    vector_each (const NullFlow, flow, &flows)
        findings_add(checker->findings, &nonnull_violation.rule, routine->name, flow->location,
                     &flow->witness, "%s", flow->message);
    for (uint32_t input = 0; input < routine->function->inputs.count; input++)
        if (check_parameter(routine, input)->flags & DECLARED_NONNULL)
            report_tests(checker, routine, input);
}

// The function's own nulls are those of the walk above.
static bool is_returned_null(const Checker *checker, const Violation *violation)
{
    return violation->kind == NULL_FORBIDDEN && violation->attribute.state == NULL_RETURNED &&
           null_is_credible(checker, violation);
}

static void report_returned_null(const Checker *checker, const Violation *violation)
{
    Arena *arena = checker->arena;
    const char *subject = null_subject(arena, violation);
    const char *callee = diagnostic_callee(arena, violation->at);
    Witness witness = {0};
    null_steps(arena, &witness, violation);
    if (callee)
        path_check_report(checker, &nonnull_violation, violation, violation->at, &witness,
                          "%s may be null, and is passed to %s, which does not accept that", subject, callee);
    else
        path_check_report(checker, &nonnull_violation, violation, violation->at, &witness,
                          "%s may be null, but the result of '%s' is declared nonnull", subject,
                          violation->at->routine->name);
}

const PathCheck nonnull_violation_paths = {&nonnull_violation, &null_domain, is_returned_null, null_cause,
                                           .report = report_returned_null};
const Check nonnull_violation = {{"nonnull-violation", "contracts", LEVEL_WARNING}, SCOPE_UNIT, run};
