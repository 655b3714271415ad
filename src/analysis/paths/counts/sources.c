// Picks the objects of a routine whose count deserves a walk.
#include "analysis/paths/counts/picker.h"

bool sources_runs_in_pool(const Paths *paths, const Routine *block)
{
    if (block->function->head.kind != FUNCTION_BLOCK || !block->dependents.count)
        return false;
    const Routine *parent = facts_routine(paths->facts, block->dependents.items[0]);
    for (ValueId value = 0; value < parent->function->instructions.count; value++) {
        const Model *model = parent->callees[value] ? parent->callees[value]->contract : NULL;
        IndexList operands = function_operands(parent->function, value);
        for (uint32_t index = 1; model && model->pools && index < operands.count; index++)
            if (origins_body(paths->facts, parent, operands.items[index]) == facts_id(paths->facts, block))
                return true;
    }
    return false;
}

static void survey(Picker *picker)
{
    picker->ends_pool = sources_runs_in_pool(picker->paths, picker->routine);
    for (ValueId value = 0; value < picker->function->instructions.count; value++) {
        const Callee *callee = picker->routine->callees[value];
        const Model *model = callee ? callee->contract : NULL;
        picker->ends_pool |= model && model->has_arc_kind && model->arc_kind == ARC_POOL_PUSH;
        picker->removes_elements |=
            callee && (model ? model->removes.of.kind != PLACE_NONE : callee->routines.count == 1);
    }
}

void picker_add_if(Picker *picker, bool deserves_walk, Source source)
{
    if (deserves_walk)
        vector_push(picker->arena, &picker->sources, source);
    else if (source.flows & FLOW_RETURNED)
        picker->audit->results |=
            1U << (source.flows & FLOWS_COUNTED ? OWNERSHIP_UNSTATED : source.ownership);
}

static const Audit *callee_audit(const Picker *picker, ValueId call)
{
    const Callee *callee = picker->routine->callees[call];
    bool is_certain = !callee->contract && callee->routines.count == 1 &&
                      (callee->is_complete || function_at(picker->function, call)->op == OP_SEND);
    return is_certain ? audits_of(picker->paths, facts_routine(picker->facts, callee->routines.items[0]))
                      : NULL;
}

// Of several methods, one that is known to depart from the declaration leaves the result in doubt.
static bool is_disputed(const Picker *picker, ValueId call, Ownership declared)
{
    const Callee *callee = picker->routine->callees[call];
    for (uint32_t index = 0; !callee->contract && index < callee->routines.count; index++) {
        const Routine *body = facts_routine(picker->facts, callee->routines.items[index]);
        if ((audits_of(picker->paths, body)->result == OWNERSHIP_OWNED) != (declared == OWNERSHIP_OWNED))
            return true;
    }
    return false;
}

static Ownership ownership_of(const Picker *picker, ValueId call, uint32_t flows)
{
    Ownership declared = conventions_result(picker->facts, picker->routine, call);
    const Declared *result = &program_called(picker->routine, call)->result;
    if (conventions_is_managed(picker->routine->unit, result) ||
        result->flags & (DECLARED_OWNED | DECLARED_BORROWED))
        return declared;
    const Model *model = picker->routine->callees[call]->contract;
    if (model && model->element.of.kind == PLACE_PARAMETER &&
        owners_is_bare(picker->paths->owners, picker->routine,
                       program_argument(picker->routine, call, model->element.of.parameter)))
        return OWNERSHIP_UNSTATED;
    const Audit *audit = callee_audit(picker, call);
    if (audit)
        return audit->is_complete                                                ? audit->result
               : declared == OWNERSHIP_OWNED && result->kind != DECLARED_POINTER ? declared
                                                                                 : OWNERSHIP_UNSTATED;
    return flows & FLOW_GIVEN_UP && declared != OWNERSHIP_OWNED && is_disputed(picker, call, declared)
               ? OWNERSHIP_UNSTATED
               : declared;
}

bool picker_deserves_walk(const Picker *picker, const Source *source, const Declared *declared)
{
    uint32_t flows = source->flows;
    if (source->ownership == OWNERSHIP_UNSTATED)
        return flows & FLOWS_COUNTED;
    if (source->ownership == OWNERSHIP_OWNED || flows & FLOWS_COUNTED)
        return true;
    if (picker->ends_pool && (source->ownership == OWNERSHIP_AUTORELEASED || flows & FLOW_STORED))
        return true;
    bool is_promised =
        flows & FLOW_RETURNED && conventions_promise(picker->facts, picker->routine) == OWNERSHIP_OWNED;
    const Unit *unit = picker->routine->unit;
    if (is_promised && !conventions_is_managed(unit, &program_own_signature(picker->routine)->result))
        return true;
    // Under ARC, only a cast to `void *` takes an object to where it may be counted by hand.
    return flows &
           (conventions_is_managed(unit, declared) ? FLOW_UNKNOWN : FLOW_STORED | FLOW_PASSED | FLOW_UNKNOWN);
}

static bool is_own_field(const Picker *picker, ValueId value)
{
    Member member = owners_member(picker->paths->owners, picker->routine, value);
    return member.key && origins_input(picker->facts, picker->routine, member.holder) ==
                             program_input_for(picker->routine, INPUT_SELF);
}

static void pick_result(Picker *picker, ValueId call)
{
    const Routine *routine = picker->routine;
    const Declared *result = &program_called(routine, call)->result;
    const Model *model = routine->callees[call]->contract;
    if (function_at(picker->function, call)->type != TYPE_POINTER ||
        origins_strip(picker->facts, routine, call) != call ||
        function_at(picker->function, call)->flags & IS_IMPLICIT ||
        (model && (model->is_always_null || (model->has_arc_kind && model->arc_kind == ARC_POOL_PUSH))))
        return;
    Source source = {
        .kind = SOURCE_RESULT, .value = call, .flows = origins_flows(picker->facts, routine, call)};
    source.ownership = ownership_of(picker, call, source.flows);
    source.is_lenient =
        source.ownership == OWNERSHIP_UNSTATED && (source.flows & FLOWS_COUNTED) == FLOW_GIVEN_UP;
    bool may_be_removed = model && model->element.of.kind && picker->removes_elements &&
                          !conventions_is_managed(routine->unit, result);
    picker_add_if(picker,
                  (may_be_removed || picker_deserves_walk(picker, &source, result)) &&
                      !(routine->function->head.selector && is_own_field(picker, call)),
                  source);
}

// A variable that is given a value first may go in, and not come out.
static bool is_filled(const Picker *picker, ValueId slot)
{
    IndexList users = program_users(picker->routine, slot);
    vector_each (const ValueId, user, &users)
        if (function_at(picker->function, *user)->op == OP_STORE &&
            origins_only(picker->facts, picker->routine, function_operand(picker->function, *user, 1)) !=
                NONE)
            return !picker->routine->unit->uses_arc;
    return false;
}

static bool keeps_address(const Picker *picker, ValueId call, uint32_t operand)
{
    const Callee *callee = picker->routine->callees[call];
    return callee->routines.count == 1 &&
           counts_input_flows(picker->paths, callee->routines.items[0], operand - 1) & FLOW_STORED;
}

static void pick_output(Picker *picker, ValueId call, uint32_t operand)
{
    const Routine *routine = picker->routine;
    const Declared *declared = program_parameter(routine, call, operand);
    uint32_t parameter = unit_argument(routine->unit, function_at(picker->function, call), operand)->number;
    ValueId address = function_base(picker->function, function_operand(picker->function, call, operand));
    bool is_local = function_at(picker->function, address)->op == OP_SLOT;
    const Model *model = routine->callees[call]->contract;
    const Audit *audit =
        declared->kind == DECLARED_POINTER && (is_local || declared->flags & DECLARED_OBJECT_POINTEE)
            ? callee_audit(picker, call)
            : NULL;
    Source source = {.kind = SOURCE_OUTPUT, .value = call, .operand = operand, .ownership = OWNERSHIP_OWNED};
    if (declared->flags & DECLARED_OWNED_POINTEE || (model && model_has(model->gives, parameter)) ||
        (audit && model_has(audit->gives, parameter))) {
        picker_add_if(picker,
                      is_local && !(routine->unit->uses_arc && declared->flags & DECLARED_OBJECT_POINTEE),
                      source);
    } else if (declared->flags & DECLARED_OBJECT_POINTEE && declared->type &&
               !(is_local && is_filled(picker, address)) && !keeps_address(picker, call, operand)) {
        source.ownership = OWNERSHIP_AUTORELEASED;
        picker_add_if(picker,
                      picker->ends_pool || (is_local && origins_flows(picker->facts, routine, address) &
                                                            (FLOWS_COUNTED | FLOW_STORED)),
                      source);
    }
}

static void pick_element(Picker *picker, ValueId load)
{
    Source source = {.kind = SOURCE_ENUMERATED,
                     .value = load,
                     .ownership = OWNERSHIP_BORROWED,
                     .flows = origins_flows(picker->facts, picker->routine, load)};
    picker_add_if(picker, picker_deserves_walk(picker, &source, &(Declared){.kind = DECLARED_OBJECT}),
                  source);
}

Sources sources_find(Arena *arena, Paths *paths, const Routine *routine, Audit *audit)
{
    const Function *function = routine->function;
    Picker picker = {.arena = arena,
                     .paths = paths,
                     .facts = paths->facts,
                     .routine = routine,
                     .function = function,
                     .audit = audit};
    survey(&picker);
    for (uint32_t input = 0; input < function->inputs.count; input++)
        picker_add_parameter(&picker, input);
    picker_add_fields(&picker);
    for (ValueId value = 0; value < function->instructions.count; value++) {
        const Instruction *instruction = function_at(function, value);
        if (routine->callees[value]) {
            pick_result(&picker, value);
            picker_add_doomed_fields(&picker, value);
        }
        for (uint32_t operand = 1; routine->callees[value] && operand < instruction->operand_count; operand++)
            pick_output(&picker, value, operand);
        if (origins_collection(routine, value) != NONE)
            pick_element(&picker, value);
        if (instruction->op == OP_RETURN && instruction->operand_count == 1 &&
            function_at(function, function_operand(function, value, 0))->type == TYPE_POINTER)
            picker_note_loaded_results(&picker, value);
    }
    return picker.sources;
}
