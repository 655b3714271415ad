#include "checks/memory/free_evidence.h"
#include "checks/memory/heap_steps.h"

static bool is_finding(const Checker *checker, const Violation *violation)
{
    return violation->kind == HEAP_DOUBLE_FREE && dangling_is_credible(checker, violation);
}

static void report(const Checker *checker, const Violation *violation)
{
    Arena *arena = checker->arena;
    const HeapWords *words = heap_words(violation);
    Witness witness = {0};
    heap_steps_free(arena, &witness, violation);
    diagnostic_add_callees(arena, &witness, violation->at, text_format(arena, "again %s", words->frees),
                           text_format(arena, "%s again", words->freed));
    bool is_cleanup = trace_instruction(violation->at)->flags & IS_CLEANUP;
    path_check_report(checker, &double_free, violation, violation->at, &witness, "%s is %s %s, by %s%s",
                      heap_subject(arena, violation), words->freed,
                      violation->attribute.flags & HEAP_IS_ADOPTED ? "after it was handed over"
                                                                   : "a second time",
                      is_cleanup ? "its cleanup function " : "", diagnostic_callee(arena, violation->at));
}

static const PathCheck paths = {&heap_domain, is_finding, heap_cause_of_dangling, .report = report};
const Check double_free = {{"double-free", "memory", LEVEL_WARNING}, .paths = &paths};
