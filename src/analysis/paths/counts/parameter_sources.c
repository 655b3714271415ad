// Picks the parameters that deserve a walk, and says which references they come with.
#include "analysis/paths/counts/picker.h"

// Whether some caller hands over an object that it owns, or with `any`, one whose walk will judge the call.
static bool is_judged_by_callers(const Picker *picker, uint32_t input, bool any)
{
    vector_each (const Point, call, &picker->routine->callers) {
        const Routine *caller = facts_routine(picker->facts, call->routine);
        if (input + 1 >= function_at(caller->function, call->value)->operand_count)
            continue;
        Indices origins = origins_find(picker->arena, picker->facts, caller,
                                       function_operand(caller->function, call->value, input + 1));
        vector_each (const ValueId, origin, &origins) {
            uint32_t flows = origins_flows(picker->facts, caller, *origin);
            const Callee *maker = caller->callees[*origin];
            // The audit of a plain function may yet show that it returns a reference.
            bool is_owned = maker && ((maker->is_complete && maker->routines.count) ||
                                      conventions_result(picker->facts, caller, *origin) == OWNERSHIP_OWNED);
            if (any ||
                (!caller->unit->uses_arc && (is_owned || flows & FLOW_RETAINED) && !(flows & FLOW_GIVEN_UP)))
                return true;
        }
    }
    return false;
}

// Whether a routine may take over a parameter's reference without its declaration saying so.
static bool may_adopt(const Picker *picker, uint32_t input, const Declared *declared, uint32_t flows)
{
    const Routine *routine = picker->routine;
    bool is_method = routine->function->head.selector;
    if (!conventions_is_counted(picker->facts, routine->unit, declared) ||
        models_word_convention(picker->facts->program.models,
                               is_method ? program_selector(routine) : routine->name)
            .may_release)
        return true;
    if (is_method)
        return is_judged_by_callers(picker, input, flows & FLOW_GIVEN_UP);
    return routine->dependents.count || routine->symbol->linkage != LINKAGE_EXTERNAL ||
           picker->facts->program.entities.items[routine->entity].is_in_initializer;
}

static void pick_self(Picker *picker, Source source)
{
    const Routine *routine = picker->routine;
    bool is_own = routine->function->head.kind == FUNCTION_INSTANCE_METHOD && !routine->unit->uses_arc;
    bool is_consumed =
        conventions_is_initializer(picker->facts, routine) || program_own_signature(routine)->consumes_self;
    if (owners_has_trait(picker->paths->owners, owners_class_of(picker->paths->owners, routine),
                         CLASS_OVERRIDES_RELEASE) &&
        !conventions_is_destructor(routine)) {
        source.ownership = OWNERSHIP_UNSTATED;
        is_own = false;
    }
    if (is_consumed && is_own)
        source.ownership = OWNERSHIP_OWNED;
    bool is_promised =
        source.flows & FLOW_RETURNED && conventions_promise(picker->facts, routine) == OWNERSHIP_OWNED;
    source.is_lenient = !is_consumed && !is_promised && (source.flows & FLOWS_COUNTED) == FLOW_GIVEN_UP;
    picker_add_if(picker,
                  is_own && (is_consumed || is_promised || source.flows & FLOWS_COUNTED ||
                             conventions_is_destructor(routine)),
                  source);
}

// Such a routine is another name for a retain, or says to a compiler that a reference is given up.
static bool is_primitive(const Routine *routine)
{
    if (!routine->function->head.selector && program_own_signature(routine)->result.kind < DECLARED_POINTER &&
        (models_has_word(routine->name, "Retain") || models_has_word(routine->name, "Ref")))
        return true;
    uint32_t count = 0;
    for (ValueId value = 0; value < routine->function->instructions.count; value++) {
        const Callee *callee = routine->callees[value];
        Op op = (Op)function_at(routine->function, value)->op;
        if (op == OP_STORE || (callee && !(callee->contract && callee->contract->retains)) ||
            (op == OP_RETURN && routine->function->head.selector))
            return false;
        count += callee != NULL;
    }
    return count <= 1 && program_own_signature(routine)->result.kind < DECLARED_POINTER;
}

void picker_add_parameter(Picker *picker, uint32_t input)
{
    const Routine *routine = picker->routine;
    Input given = picker->function->inputs.items[input];
    const Declared *declared = unit_parameter(routine->unit, routine->symbol->signature, given.number);
    if (function_at(picker->function, given.value)->type != TYPE_POINTER || is_primitive(routine))
        return;
    Source source = {.kind = SOURCE_PARAMETER,
                     .value = given.value,
                     .ownership = OWNERSHIP_BORROWED,
                     .flows = counts_input_flows(picker->paths, facts_id(picker->facts, routine), input)};
    if (given.number == INPUT_SELF) {
        pick_self(picker, source);
    } else if (declared->flags & DECLARED_OWNED) {
        source.ownership = OWNERSHIP_OWNED;
        picker_add_if(picker, !conventions_is_managed(routine->unit, declared), source);
    } else if (!conventions_is_counted(picker->facts, routine->unit, declared) &&
               !(source.flows & FLOWS_COUNTED)) {
        source.ownership = OWNERSHIP_UNSTATED;
        picker_add_if(picker, false, source);
    } else {
        bool is_wanted = picker_deserves_walk(picker, &source, declared);
        source.is_lenient = is_wanted &&
                            !(source.flows & FLOW_RETAINED &&
                              conventions_is_counted(picker->facts, routine->unit, declared)) &&
                            may_adopt(picker, input, declared, source.flows);
        source.ownership =
            source.is_lenient && !(source.flows & FLOW_RETAINED) ? OWNERSHIP_OWNED : OWNERSHIP_BORROWED;
        picker_add_if(picker, is_wanted, source);
    }
}
