#include "checks/escape/escape_steps.h"

// Unlike a local, such a parameter must not be kept even where nothing reads it.
static bool is_finding(const Checker *checker, const Violation *violation)
{
    (void)checker;
    return violation->attribute.state == STACK_NOESCAPE;
}

static void report(const Checker *checker, const Violation *violation)
{
    Witness witness = {0};
    Location location = escape_steps(checker->arena, &witness, violation, NULL);
    const Trace *source = violation->attribute.origin;
    check_note_inherited(checker->arena, &witness, source->function->unit,
                         program_input(source->function, (uint32_t)trace_instruction(source)->number));
    findings_add(checker->findings, &noescape_violation.rule, violation->at->function->name, location,
                 &witness, "%s is declared noescape but %s", escape_subject(checker->arena, violation),
                 violation->kind == STACK_FREED ? "is freed" : "outlives the call");
}

static const PathCheck paths = {&stack_domain, is_finding, escape_cause, report, .remedy = escape_remedy};
const Check noescape_violation = {{"noescape-violation", "contracts", LEVEL_WARNING}, .paths = &paths};
