#include "checks/memory/free_evidence.h"
#include "checks/memory/heap_steps.h"

static bool is_finding(const Checker *checker, const Violation *violation)
{
    return violation->kind == HEAP_USE_AFTER_FREE && dangling_is_credible(checker, violation);
}

static void report(const Checker *checker, const Violation *violation)
{
    Arena *arena = checker->arena;
    const char *subject = heap_subject(arena, violation);
    const char *freed = heap_words(violation)->freed;
    const char *callee = diagnostic_callee(arena, violation->at);
    Witness witness = {0};
    heap_steps_free(arena, &witness, violation);
    diagnostic_add_callees(arena, &witness, violation->at, "uses", "used");
    const char *verb = trace_instruction(violation->at)->op == OP_RETURN ? "returned" : "used";
    path_check_report(checker, &use_after_free, violation, violation->at, &witness,
                      "%s is %s%s%s after it was %s", subject, verb, callee ? " by " : "",
                      callee ? callee : "", freed);
}

static const PathCheck paths = {&heap_domain, is_finding, heap_cause_of_dangling, .report = report};
const Check use_after_free = {{"use-after-free", "memory", LEVEL_WARNING}, .paths = &paths};
