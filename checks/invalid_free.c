#include "analysis/engine/branches.h"
#include "checks/heap_steps.h"

// A callee that returns part of a block may be a pool, whose users test for that before they free.
static bool may_be_pooled(const Violation *violation)
{
    for (uint32_t index = 0; index < violation->since; index++)
        if (violation->branches.items[index].is_guard && violation->branches.items[index].is_assumed)
            return violation->attribute.origin->inner &&
                   !branches_depend_on_call(violation->at->routine->function,
                                            function_operand(violation->at->routine->function,
                                                             violation->branches.items[index].at, 0));
    return false;
}

static bool is_finding(const Checker *checker, const Violation *violation)
{
    (void)checker;
    return violation->kind >= HEAP_FREE_OF_STACK &&
           !(violation->kind == HEAP_FREE_OF_INTERIOR && may_be_pooled(violation));
}

static uint64_t cause(const Checker *checker, const Violation *violation)
{
    (void)checker;
    return path_check_place(violation->at);
}

static const char *describe_fault(Arena *arena, const Violation *violation)
{
    if (violation->kind == HEAP_FREE_OF_STACK)
        return "is on the stack";
    if (violation->kind == HEAP_FREE_OF_STATIC)
        return "is static memory";
    const char *allocator = diagnostic_callee(arena, trace_innermost(violation->attribute.origin));
    return text_format(arena,
                       violation->kind == HEAP_FREE_OF_INTERIOR ? "is not the start of the block from %s"
                                                                : "comes from %s",
                       allocator);
}

static void report(const Checker *checker, const Violation *violation)
{
    Arena *arena = checker->arena;
    Witness witness = {0};
    heap_steps_allocation(arena, &witness, violation);
    diagnostic_add_guards(arena, &witness, violation);
    diagnostic_add_callees(arena, &witness, violation->at, "frees", "freed");
    path_check_report(checker, &invalid_free, violation, violation->at, &witness, "%s is given to %s, but %s",
                      heap_subject(arena, violation),
                      diagnostic_callee(arena, trace_innermost(violation->at)),
                      describe_fault(arena, violation));
}

const Check invalid_free = {{"invalid-free", "memory", LEVEL_WARNING}, SCOPE_PROGRAM, NULL};
const PathCheck invalid_free_paths = {&invalid_free, &heap_domain, is_finding, cause, .report = report};
