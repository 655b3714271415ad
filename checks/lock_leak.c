#include "analysis/domains/lock.h"
#include "checks/path_check.h"
#include "checks/repeats.h"

#include <limits.h>

// Returns a way out of the function on which the mutex from the same call is unlocked, or null. A function
// may mean to return with it held if its result says so, unless that result is a failure.
static const Violation *find_unlocking(const Checker *checker, const Violation *held)
{
    const Function *function = held->at->function;
    bool is_pointer = program_own_signature(function)->result.kind >= DECLARED_POINTER;
    const IrFunction *ir = function->ir;
    ValueId last = ir->instructions.count - 1;
    bool is_boolean = function_at(ir, last)->op == OP_RETURN && function_at(ir, last)->operand_count &&
                      function_at(ir, function_operand(ir, last, 0))->bits <= CHAR_BIT;
    Ranges successes = is_pointer || is_boolean ? RANGES_NONZERO : ranges_between(0, 1);
    vector_each (const Violation, other,
                 &checker->engine->outcomes[facts_id(checker->facts, function)].violations)
        if (other->domain == &lock_domain && other->kind == LOCK_RELEASED &&
            other->attribute.origin->at == held->attribute.origin->at &&
            (ranges_overlap(&held->results, &other->results) || !ranges_overlap(&held->results, &successes)))
            return other;
    return NULL;
}

static bool is_callees_fault(const Checker *checker, const Trace *lock)
{
    if (!lock)
        return false;
    vector_each (const Violation, held,
                 &checker->engine->outcomes[facts_id(checker->facts, lock->function)].violations)
        if (held->domain == &lock_domain && held->kind == LOCK_HELD && find_unlocking(checker, held))
            return true;
    return is_callees_fault(checker, lock->inner);
}

// With one return for both, a flag or a second call says whether to unlock, which the path may have misread.
static bool is_finding(const Checker *checker, const Violation *violation)
{
    const Violation *unlocking =
        violation->kind == LOCK_HELD && !violation->context ? find_unlocking(checker, violation) : NULL;
    const Trace *lock = violation->attribute.origin;
    return unlocking && !repeats_change_answer(checker, violation, lock) &&
           !is_callees_fault(checker, lock->inner) &&
           (unlocking->at->at != violation->at->at ||
            function_dominates(lock->function->ir, trace_instruction(lock)->block,
                               trace_instruction(violation->at)->block));
}

static uint64_t cause(const Checker *checker, const Violation *violation)
{
    (void)checker;
    return path_check_place(violation->at);
}

static void report(const Checker *checker, const Violation *violation)
{
    Arena *arena = checker->arena;
    const Trace *lock = violation->attribute.origin;
    const char *name = diagnostic_name(arena, trace_innermost(lock));
    Witness witness = {0};
    diagnostic_add(arena, &witness, diagnostic_location(lock), "%s locks it", diagnostic_callee(arena, lock));
    diagnostic_add_callees(arena, &witness, lock, "locks", "locked");
    diagnostic_add_exit_branches(arena, &witness, violation);
    const Violation *unlocking = find_unlocking(checker, violation);
    if (unlocking)
        diagnostic_add(arena, &witness, diagnostic_location(unlocking->attribute.event),
                       "another path unlocks it here");
    path_check_report(checker, &lock_leak, violation, violation->at, &witness,
                      "'%s' returns with %s still locked", lock->function->name, name ? name : "a mutex");
}

static const PathCheck paths = {&lock_domain, is_finding, cause, .report = report};
const Check lock_leak = {{"lock-leak", "extra", LEVEL_WARNING}, .paths = &paths};
