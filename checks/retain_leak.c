#include "analysis/engine/branches.h"
#include "analysis/facts/conventions.h"
#include "analysis/facts/effects.h"
#include "analysis/facts/origins.h"
#include "checks/memory/command_line.h"
#include "checks/memory/habits.h"
#include "checks/memory/handlers.h"
#include "checks/memory/once.h"
#include "checks/ownership/field_duties.h"
#include "checks/repeats.h"

static bool came_with_reference(const Attribute *object)
{
    return object->counts[COUNT_OWNERSHIP] == OWNERSHIP_OWNED && !(object->flags & IS_OPTIONAL) &&
           object->state != FROM_FIELD;
}

// Whether the reference that is left over is the one that a field had.
static bool is_of_field(const Violation *violation)
{
    return violation->attribute.state == FROM_FIELD && violation->kind != FAULT_RETURNED_OWNED &&
           !refcount_find_event(violation->attribute.event, 1U << REF_RETAIN, false);
}

// Returns where the reference was taken that is left over, or for a field's, where it was dropped; or null.
static const Trace *culprit_of(const Violation *violation)
{
    const Attribute *object = &violation->attribute;
    const Trace *retain = refcount_find_event(object->event, 1U << REF_RETAIN, false);
    if (is_of_field(violation))
        return refcount_find_event(object->event, 1U << REF_REPLACE, false);
    if (came_with_reference(object) && (!retain || !refcount_find_event(object->event, REFS_GIVEN_UP, false)))
        return object->origin;
    return retain ? retain : refcount_find_event(object->event, 1U << REF_RETAIN, true);
}

static bool is_self(const Attribute *object)
{
    return object->state == FROM_PARAMETER &&
           object->origin->function->ir->inputs.items[trace_instruction(object->origin)->number].number ==
               INPUT_SELF;
}

// The object releases itself when its work is done, or is meant to last as long as the process.
static bool looks_after_itself(const Checker *checker, const Attribute *object)
{
    const Owners *owners = checker->owners;
    const Function *function = object->origin->function;
    const Instruction *made = trace_instruction(object->origin);
    const char *own_class = owners_class_of(owners, function);
    if (object->state != FROM_RESULT || made->op != OP_SEND || !(made->flags & IS_TO_CLASS))
        return is_self(object) && owners_has_trait(owners, own_class, CLASS_IS_SHARED);
    const char *class_name = unit_string(function->unit, function->unit->sites.items[made->site].text);
    bool is_own = !*class_name || text_equal(class_name, own_class);
    return owners_has_trait(owners, is_own ? own_class : class_name, CLASS_RELEASES_ITSELF) ||
           (is_own && owners_has_trait(owners, own_class, CLASS_IS_SHARED) &&
            !(origins_flows(checker->facts, function, object->origin->at) & FLOW_RETURNED));
}

// Code often retains what it already has a way to reach, in order to release it at some later event. That is
// no leak unless another path gives up the reference from the same retain.
static bool is_kept_on_purpose(const Checker *checker, const Violation *violation, const Trace *culprit)
{
    const Attribute *object = &violation->attribute;
    bool is_reachable = object->state == FROM_FIELD ||
                        object->counts[COUNT_OWNERSHIP] == OWNERSHIP_UNSTATED ||
                        (is_self(object) && !came_with_reference(object)) || object->flags & IS_OPTIONAL;
    // A reference that was taken for another field is lost when that field is overwritten.
    is_reachable &= !(object->event && object->event->kind == REF_REPLACE &&
                      trace_instruction(object->event)->field != object->tag);
    vector_each (const Violation, other,
                 &checker->engine->outcomes[facts_id(checker->facts, culprit->function)].violations)
        is_reachable &=
            other->domain != &refcount_domain || other->kind != FAULT_NONE || other->at->at != culprit->at;
    return is_reachable && culprit != object->origin;
}

// Returns a call of the function whose exceptions the caller catches, and then goes on; or NO_POINT.
static Point find_catcher(const Checker *checker, const Function *function)
{
    vector_each (const Point, call, &function->callers) {
        const Function *caller = facts_function(checker->facts, call->function);
        const Instruction *next = function_at(caller->ir, call->value + 1);
        if (next->op == OP_CATCH && caller->callees[call->value]->functions.count == 1 &&
            effects_returning_blocks(checker->arena, checker->facts,
                                     caller)[function_successors(caller->ir, next->block).items[1]])
            return *call;
    }
    return NO_POINT;
}

// A switch that passes the object on in its cases is taken to have a case for every value.
static bool skips_every_case(const Checker *checker, const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    for (uint32_t index = 0; violation->attribute.state == FROM_RESULT && index < violation->since; index++) {
        const Branch *branch = &violation->branches.items[index];
        if (!path_check_matches_no_case(violation, index))
            continue;
        Handlers handlers = handlers_find(checker, origin);
        if (branch->is_guard ? handlers_are_in_every_case(origin->function->ir, branch, &handlers.blocks)
                             : handlers_are_passed_by(origin->function->ir, branch, &handlers.takers, false))
            return true;
    }
    return false;
}

static bool is_loaded_by_index(const Handlers *handlers)
{
    const IrFunction *ir = handlers->function->ir;
    for (ValueId value = 0; handlers->is_in_array && value < ir->instructions.count; value++)
        if (function_at(ir, value)->op == OP_LOAD &&
            function_at(ir, function_operand(ir, value, 0))->op == OP_INDEX &&
            map_get(&handlers->seen, value) != NONE)
            return true;
    return false;
}

// A loop that releases the elements of a local array is taken to get to them all.
static bool leaves_loop_too_soon(const Checker *checker, const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    const IrFunction *ir = origin->function->ir;
    for (uint32_t index = 0; violation->attribute.state == FROM_RESULT && index < violation->since; index++) {
        const Branch *branch = &violation->branches.items[index];
        if (!branch->is_assumed || !branches_is_in_loop_head(ir, branch->at))
            continue;
        Handlers handlers = handlers_find(checker, origin);
        if (is_loaded_by_index(&handlers) && handlers_are_passed_by(ir, branch, &handlers.takers, false))
            return true;
    }
    return false;
}

static bool is_finding(const Checker *checker, const Violation *violation)
{
    const Attribute *object = &violation->attribute;
    bool is_returned = count_is(checker, violation, FAULT_RETURNED_OWNED);
    bool is_in_loop = count_is(checker, violation, FAULT_SURPLUS_IN_LOOP);
    bool is_caught = count_is(checker, violation, FAULT_SURPLUS_ON_THROW) &&
                     find_catcher(checker, violation->at->function).function != NONE;
    if (!is_returned && !is_in_loop && !is_caught && !count_is(checker, violation, FAULT_SURPLUS))
        return false;
    if (is_of_field(violation))
        return field_is_replaced(checker, violation);
    // A call that has failed leaves nothing behind, and a callee that drops a field's object is itself to
    // blame.
    const Trace *replacement = refcount_find_event(object->event, 1U << REF_REPLACE, true);
    if (!culprit_of(violation) || looks_after_itself(checker, object) ||
        skips_every_case(checker, violation) || leaves_loop_too_soon(checker, violation) ||
        repeats_change_answer(checker, violation, culprit_of(violation)) ||
        repeats_take_unique_arm(checker, violation, culprit_of(violation)) ||
        (program_is_main(violation->at->function) && !is_in_loop) ||
        (object->state == FROM_OUTPUT && !(object->flags & IS_USED)) ||
        (replacement && replacement->kind == REF_CALL &&
         !refcount_find_event(replacement->inner, REFS_GIVEN_UP, true)))
        return false;
    return is_returned ? count_result(checker, violation->at->function) > OWNERSHIP_OWNED
                       : !is_kept_on_purpose(checker, violation, culprit_of(violation));
}

static uint64_t cause(const Checker *checker, const Violation *violation)
{
    (void)checker;
    return path_check_place(culprit_of(violation));
}

// Returns why a leak is only a note, or null.
static const char *find_excuse(const Checker *checker, const Violation *violation)
{
    if (once_in_module_setup(checker->facts, culprit_of(violation)))
        return "this happens only once, as the module is set up";
    if (habits_is_once_in_command(checker, violation))
        return COMMAND_NOTE;
    if (command_line_causes(violation, culprit_of(violation)))
        return COMMAND_LINE_NOTE;
    return violation->kind == FAULT_SURPLUS_IN_LOOP && repeats_need_same_key(violation, culprit_of(violation))
               ? REPEATED_KEY_NOTE
               : NULL;
}

static void report(const Checker *checker, const Violation *violation)
{
    const char *name = violation->at->function->name;
    const char *subject = count_subject(checker, violation);
    Location location = count_locate(culprit_of(violation));
    Witness exit = {0};
    if (violation->kind == FAULT_SURPLUS_IN_LOOP)
        diagnostic_add(checker->arena, &exit, diagnostic_location(violation->at),
                       "the loop goes round again, while nothing has the object any more");
    else
        diagnostic_add(checker->arena, &exit, diagnostic_location(violation->at), "'%s' %s here", name,
                       violation->kind == FAULT_SURPLUS_ON_THROW ? "throws an exception" : "returns");
    if (violation->kind == FAULT_SURPLUS_ON_THROW) {
        Point call = find_catcher(checker, violation->at->function);
        const Function *caller = facts_function(checker->facts, call.function);
        diagnostic_add(checker->arena, &exit, program_locate(caller, call.value, 0),
                       "'%s' catches it, and goes on", caller->name);
    }
    if (violation->kind == FAULT_RETURNED_OWNED) {
        count_steps_callers(checker, &exit, violation);
        count_report(checker, &retain_leak, violation, location, &exit,
                     "%s is returned with a reference that the callers of '%s' do not expect", subject, name);
    } else if (is_of_field(violation)) {
        count_report(checker, &retain_leak, violation, location, &exit,
                     "the object that %s holds is replaced without being released", subject);
    } else {
        const char *excuse = find_excuse(checker, violation);
        if (excuse)
            diagnostic_add(checker->arena, &exit, location, "%s", excuse);
        count_report(checker, &retain_leak, violation, location, &exit, "a reference to %s is never released",
                     subject)
            ->is_harmless = excuse;
    }
}

static bool is_drained(const Checker *checker, const Function *function, ValueId pool)
{
    for (ValueId call = pool + 1; call < function->ir->instructions.count; call++) {
        const Model *model = function->callees[call] ? function->callees[call]->contract : NULL;
        if (model &&
            (model->never_returns ||
             (model->has_arc_kind && model->arc_kind == ARC_POOL_POP &&
              origins_only(checker->facts, function, function_operand(function->ir, call, 1)) == pool)))
            return true;
    }
    return false;
}

// A pool that only some paths leave open is drained with the one around it, and code relies on that.
static void report_open_pools(const Checker *checker, const Function *function)
{
    for (ValueId call = 0; !program_is_main(function) && call < function->ir->instructions.count; call++) {
        const Model *model = function->callees[call] ? function->callees[call]->contract : NULL;
        if (model && model->has_arc_kind && model->arc_kind == ARC_POOL_PUSH &&
            function_at(function->ir, call)->op == OP_SEND &&
            !(origins_flows(checker->facts, function, call) & ~(uint32_t)FLOW_USED) &&
            !is_drained(checker, function, call))
            findings_add(checker->findings, &retain_leak.rule, function->name,
                         program_locate(function, call, 0), NULL, "this autorelease pool is never drained");
    }
}

static void run(const Checker *checker, const Function *function)
{
    field_report_forgotten(checker, function);
    report_open_pools(checker, function);
}

static const PathCheck paths = {&refcount_domain, is_finding, cause, .report = report,
                                .cluster = path_check_cluster_of_leak};
const Check retain_leak = {{"retain-leak", "ownership", LEVEL_WARNING}, run, .paths = &paths};
