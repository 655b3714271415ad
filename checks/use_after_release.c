#include "analysis/facts/conventions.h"
#include "analysis/facts/origins.h"
#include "checks/memory/once.h"
#include "checks/ownership/count_steps.h"

// Whether a setter stores its argument, or a copy that may be the same object, in the field that it has
// released.
static bool stores_argument(const Checker *checker, const Violation *violation)
{
    const Function *setter = violation->at->function;
    const IrFunction *ir = setter->ir;
    ValueId argument = ir->inputs.items[1].value;
    Points writes = accesses_points(checker->accesses, ACCESS_WRITE, violation->attribute.tag);
    vector_each (const Point, write, &writes) {
        bool is_own = facts_function(checker->facts, write->function) == setter &&
                      function_at(ir, write->value)->op == OP_STORE;
        ValueId stored =
            is_own ? origins_only(checker->facts, setter, function_operand(ir, write->value, 1)) : NONE;
        const Model *model =
            stored != NONE && setter->callees[stored] ? setter->callees[stored]->contract : NULL;
        if (stored == argument || (model && model->ownership == OWNERSHIP_OWNED &&
                                   program_argument(setter, stored, INPUT_SELF) == argument))
            return !ir->head.is_synthesized && conventions_is_setter(checker->facts, setter);
    }
    return false;
}

// An element often has another owner, which a program that leaves it in a field relies on.
static bool is_finding(const Checker *checker, const Violation *violation)
{
    if (count_is(checker, violation, FAULT_USED_AS_ARGUMENT))
        return stores_argument(checker, violation);
    if (count_is(checker, violation, FAULT_LEFT_DEAD))
        return !count_died_with_pool(violation) && count_is_left_for_later(checker, violation) &&
               !refcount_find_event(violation->attribute.event, 1U << REF_REMOVE, true);
    bool is_used = count_is(checker, violation, FAULT_USED) ||
                   count_is(checker, violation, FAULT_RETURNED_DEAD) ||
                   count_is(checker, violation, FAULT_RETURNED_PART);
    return count_is(checker, violation, FAULT_FREED_WHILE_LENT) ||
           (count_is(checker, violation, FAULT_POOLED_WHILE_LENT) &&
            refcount_find_event(violation->attribute.event, 1U << REF_LEND, true)) ||
           (is_used && !count_died_with_pool(violation));
}

// Only the first use of each object is reported.
static uint64_t cause(const Checker *checker, const Violation *violation)
{
    (void)checker;
    const Attribute *object = &violation->attribute;
    return map_mix(object->state == FROM_FIELD ? map_mix((uintptr_t)violation->at->function, object->tag)
                                               : path_check_place(object->origin),
                   violation->kind);
}

// None of a module's code runs once its entry has returned null.
static bool fails_module_setup(const Checker *checker, const Violation *violation)
{
    return ranges_equal(&violation->results, &RANGES_ZERO) &&
           once_in_module_setup(checker->facts, violation->at) &&
           program_own_signature(violation->at->function)->result.kind >= DECLARED_POINTER;
}

static void report(const Checker *checker, const Violation *violation)
{
    const Check *check = &use_after_release;
    const Trace *at = violation->at;
    const char *subject = count_subject(checker, violation);
    const char *when = "after its last known owner has released it";
    Location location = program_locate(at->function, at->at, trace_has_operand(at) ? at->operand : 0);
    if (violation->kind == FAULT_FREED_WHILE_LENT)
        count_report(checker, check, violation, location, NULL,
                     "%s is released while work that does not retain it has yet to run", subject);
    else if (violation->kind == FAULT_POOLED_WHILE_LENT)
        count_report(
            checker, check, violation,
            count_locate(refcount_find_event(violation->attribute.event, 1U << REF_LEND, true)), NULL,
            "%s is only autoreleased, and may be gone before work that does not retain it has run", subject);
    else if (violation->kind == FAULT_USED_AS_ARGUMENT)
        count_report(
            checker, check, violation, location, NULL,
            "if '%s' is given the object that %s already holds, it frees that object and then uses it",
            at->function->name, subject);
    else if (violation->kind == FAULT_LEFT_DEAD)
        count_report(checker, check, violation, count_locate(violation->holding.link->trace), NULL,
                     "%s is left in %s, which does not retain it, %s", subject,
                     count_holder(checker, violation), when)
            ->is_harmless = fails_module_setup(checker, violation);
    else
        count_report(checker, check, violation, location, NULL, "%s%s is %s %s",
                     violation->kind == FAULT_RETURNED_PART ? "a part of " : "", subject,
                     violation->kind == FAULT_USED ? "used" : "returned", when);
}

static const PathCheck paths = {&refcount_domain, is_finding, cause, .report = report};
const Check use_after_release = {{"use-after-release", "ownership", LEVEL_WARNING}, .paths = &paths};
