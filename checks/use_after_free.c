#include "checks/escape/escape_steps.h"
#include "checks/memory/free_evidence.h"
#include "checks/memory/heap_steps.h"

static bool is_finding(const Checker *checker, const Violation *violation)
{
    if (violation->kind == HEAP_LEFT_DANGLING)
        return holder_is_credible(checker, violation);
    return violation->kind == HEAP_USE_AFTER_FREE && dangling_is_credible(checker, violation);
}

static void report_holder(const Checker *checker, const Violation *violation)
{
    Arena *arena = checker->arena;
    const Trace *free = violation->attribute.event;
    const Trace *origin = violation->attribute.origin;
    const char *name = diagnostic_name(arena, free->operand == TRACE_INDIRECT && origin ? origin : free);
    const char *holder = violation->holding.link->keep                  ? "a library still has it"
                         : violation->attribute.flags & HEAP_WAS_LISTED ? "it is still on a list"
                                                                        : "it is also handed to the caller";
    Witness witness = {0};
    heap_steps_allocation(arena, &witness, violation);
    escape_steps_holders(arena, &witness, violation);
    path_check_report(checker, &use_after_free, violation, free, &witness, "%s is %s, but %s",
                      name ? name : "the memory", heap_words(violation)->freed, holder);
}

static void report(const Checker *checker, const Violation *violation)
{
    if (violation->kind == HEAP_LEFT_DANGLING) {
        report_holder(checker, violation);
        return;
    }
    Arena *arena = checker->arena;
    const char *subject = heap_subject(arena, violation);
    const char *freed = heap_words(violation)->freed;
    const char *callee = diagnostic_callee(arena, violation->at);
    Witness witness = {0};
    heap_steps_free(arena, &witness, violation);
    if (violation->attribute.flags & HEAP_IS_USED_BY_PART)
        diagnostic_add(arena, &witness,
                       diagnostic_location(violation->leave ? violation->leave : violation->at),
                       "this pointer comes from an earlier call, and leads into what was %s", freed);
    diagnostic_add_callees(arena, &witness, violation->at, "uses", "used");
    const char *verb = trace_instruction(violation->at)->op == OP_RETURN ? "returned" : "used";
    path_check_report(checker, &use_after_free, violation, violation->at, &witness,
                      "%s is %s%s%s after it was %s", subject, verb, callee ? " by " : "",
                      callee ? callee : "", freed);
}

static const PathCheck paths = {&heap_domain, is_finding, heap_cause_of_dangling, .report = report};
const Check use_after_free = {{"use-after-free", "memory", LEVEL_WARNING}, .paths = &paths};
