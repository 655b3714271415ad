#include "analysis/facts/conventions.h"
#include "checks/memory/once.h"
#include "checks/ownership/field_duties.h"

static const Trace *last_release(const Violation *violation, bool is_deep)
{
    return refcount_find_event(violation->attribute.event, REFS_GIVEN_UP, is_deep);
}

static bool was_given_up(const Violation *violation)
{
    return refcount_find_event(last_release(violation, true)->earlier, REFS_GIVEN_UP | 1U << REF_FREE, true);
}

// Of several methods, one that is known to return a reference leaves the result in doubt.
static bool is_disputed(const Checker *checker, const Attribute *object)
{
    const Callee *callee = object->origin->function->callees[object->origin->at];
    for (uint32_t index = 0;
         object->state == FROM_RESULT && !callee->contract && index < callee->functions.count; index++)
        if (object->counts[COUNT_OWNERSHIP] != OWNERSHIP_OWNED &&
            count_result(checker, facts_function(checker->facts, callee->functions.items[index])) ==
                OWNERSHIP_OWNED)
            return true;
    return false;
}

// In `dealloc`, the first release of a call's result is not reported: the call may be a getter of a field
// that the object owns.
static bool is_one_too_many(const Checker *checker, const Violation *violation)
{
    const Attribute *object = &violation->attribute;
    if (!last_release(violation, true) ||
        (object->counts[COUNT_OWNERSHIP] == OWNERSHIP_UNSTATED && !(object->flags & IS_OPTIONAL)))
        return false;
    return !is_disputed(checker, object) && (was_given_up(violation) || object->state != FROM_RESULT ||
                                             !conventions_is_destructor(violation->at->function));
}

// Whether the field that has lost its reference is the one that the object came from.
static bool is_left_at_home(const Violation *violation)
{
    return violation->attribute.state == FROM_FIELD && violation->attribute.tag == violation->holding.key;
}

static const Field *holder_of(const Checker *checker, const Violation *violation)
{
    return owners_field(checker->owners, violation->holding.key);
}

// The initializer of a singleton leaves `self` in a global, for the method that has allocated it.
static bool is_singleton(const Checker *checker, const Violation *violation)
{
    const Function *function = violation->at->function;
    return violation->holding.is_in_root && violation->attribute.state == FROM_PARAMETER &&
           !trace_instruction(violation->attribute.origin)->number &&
           owners_has_trait(checker->owners, owners_class_of(checker->owners, function), CLASS_IS_SHARED);
}

// As when `main` keeps an object in a global while it runs: the release from there has been counted already.
static bool is_released_by_holder(const Checker *checker, const Violation *violation)
{
    const Trace *last = last_release(violation, false);
    Point release = holder_of(checker, violation)->release;
    return last && facts_function(checker->facts, release.function) == last->function &&
           release.value == last->at;
}

static bool is_released_again(const Checker *checker, const Violation *violation)
{
    const Field *field = holder_of(checker, violation);
    if (!is_left_at_home(violation))
        return violation->holding.link && !is_singleton(checker, violation) &&
               !is_released_by_holder(checker, violation) &&
               violation->attribute.counts[COUNT_OWNERSHIP] != OWNERSHIP_UNSTATED &&
               !is_disputed(checker, &violation->attribute);
    return last_release(violation, false) && field->variable &&
           conventions_is_destructor(facts_function(checker->facts, field->release.function)) &&
           !field_has_attentive_caller(checker, violation->at->function, field->key);
}

static bool is_finding(const Checker *checker, const Violation *violation)
{
    return (count_is(checker, violation, FAULT_RELEASED) && is_one_too_many(checker, violation)) ||
           (count_is(checker, violation, FAULT_LEFT_UNPAID) && is_released_again(checker, violation)) ||
           (count_is(checker, violation, FAULT_RETURNED_UNOWNED) &&
            count_result(checker, violation->at->function) == OWNERSHIP_OWNED &&
            !is_disputed(checker, &violation->attribute));
}

static const Trace *culprit_of(const Violation *violation)
{
    if (violation->kind == FAULT_RETURNED_UNOWNED)
        return violation->at;
    return violation->kind == FAULT_RELEASED || is_left_at_home(violation)
               ? last_release(violation, violation->kind == FAULT_RELEASED)
               : violation->holding.link->trace;
}

static uint64_t cause(const Checker *checker, const Violation *violation)
{
    (void)checker;
    return count_line(culprit_of(violation));
}

static void report_holder(const Checker *checker, const Violation *violation, const char *subject)
{
    Point release = holder_of(checker, violation)->release;
    const Function *releaser = facts_function(checker->facts, release.function);
    Location location = count_locate(culprit_of(violation));
    Witness more = {0};
    diagnostic_add(checker->arena, &more, program_locate(releaser, release.value, 0),
                   "'%s' releases it %shere", releaser->name, is_left_at_home(violation) ? "again " : "");
    // Of an `assign` property and a release, the release is the likelier mistake.
    if (violation->at->function->ir->head.is_synthesized)
        location = vector_pop(&more).location;
    bool is_harmless =
        path_check_is_on_failure(violation) && once_in_module_setup(checker->facts, culprit_of(violation));
    if (is_harmless)
        diagnostic_add(checker->arena, &more, location, "this happens only if the module cannot be set up");
    const char *fault =
        is_left_at_home(violation)
            ? "is released but not cleared, so it will be released again"
            : text_format(checker->arena,
                          "is left in %s without a reference of its own, yet is released from there",
                          count_holder(checker, violation));
    count_report(checker, &over_release, violation, location, &more, "%s %s", subject, fault)->is_harmless =
        is_harmless;
}

static void report(const Checker *checker, const Violation *violation)
{
    const char *subject = count_subject(checker, violation);
    Location location = count_locate(culprit_of(violation));
    Witness callers = {0};
    if (violation->kind == FAULT_LEFT_UNPAID) {
        report_holder(checker, violation, subject);
    } else if (violation->kind == FAULT_RELEASED) {
        count_report(checker, &over_release, violation, location, NULL,
                     was_given_up(violation) ? "%s is released once too often"
                                             : "%s is released, but is not owned here",
                     subject);
    } else {
        count_steps_callers(checker, &callers, violation);
        count_report(checker, &over_release, violation, location, &callers,
                     "%s is returned without the reference that the callers of '%s' will release", subject,
                     violation->at->function->name);
    }
}

// Whatever a call copies into a strong variable, ARC will release.
static void report_lent(const Checker *checker, const Function *function, ValueId call, uint32_t parameter)
{
    ValueId address = program_argument(function, call, parameter);
    const Instruction *variable =
        address == NONE ? NULL : function_at(function->ir, function_base(function->ir, address));
    const Slot *slot =
        variable && variable->op == OP_SLOT ? &function->ir->slots.items[variable->number] : NULL;
    if (!slot || !slot->is_strong)
        return;
    const char *name = unit_string(function->unit, slot->name);
    Witness witness = {0};
    diagnostic_add(checker->arena, &witness, unit_location(function->unit, slot->span),
                   "'%s' is a strong variable; declare it __unsafe_unretained", name);
    findings_add(checker->findings, &over_release.rule, function->name, program_locate(function, call, 0),
                 &witness,
                 "'%s' copies an object into '%s' without a reference, yet ARC releases it from there",
                 program_callee_name(function, call), name);
}

static void run(const Checker *checker, const Function *function)
{
    for (ValueId call = 0; function->unit->uses_arc && call < function->ir->instructions.count; call++) {
        const Model *model = function->callees[call] ? function->callees[call]->contract : NULL;
        for (uint32_t parameter = 1; model && parameter <= MODEL_LAST_PARAMETER && model->lends >> parameter;
             parameter++)
            if (model_has(model->lends, parameter))
                report_lent(checker, function, call, parameter);
    }
}

static const PathCheck paths = {&refcount_domain, is_finding, cause, .report = report};
const Check over_release = {{"over-release", "ownership", LEVEL_WARNING}, run, .paths = &paths};
