// Picks the objects of a routine whose count deserves a walk.
#include "analysis/paths/counts/counts.h"

typedef struct {
    Arena *arena;
    Paths *paths;
    const Facts *facts;
    const Routine *routine;
    const Function *function;
    Audit *audit;
    Sources sources;

    bool ends_pool, removes_elements;
} Picker;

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

// Notes what the routine returns, if it is an object that no walk follows.
static void pick_if(Picker *picker, bool deserves_walk, Source source)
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
        return audit->is_complete            ? audit->result
               : declared == OWNERSHIP_OWNED ? declared
                                             : OWNERSHIP_UNSTATED;
    return flows & FLOW_GIVEN_UP && declared != OWNERSHIP_OWNED && is_disputed(picker, call, declared)
               ? OWNERSHIP_UNSTATED
               : declared;
}

static bool deserves_walk(const Picker *picker, const Source *source, const Declared *declared)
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
        (model && model->has_arc_kind && model->arc_kind == ARC_POOL_PUSH))
        return;
    Source source = {
        .kind = SOURCE_RESULT, .value = call, .flows = origins_flows(picker->facts, routine, call)};
    source.ownership = ownership_of(picker, call, source.flows);
    source.is_lenient =
        source.ownership == OWNERSHIP_UNSTATED && (source.flows & FLOWS_COUNTED) == FLOW_GIVEN_UP;
    bool may_be_removed = model && model->element.of.kind && picker->removes_elements &&
                          !conventions_is_managed(routine->unit, result);
    pick_if(picker,
            (may_be_removed || deserves_walk(picker, &source, result)) &&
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
        pick_if(picker, is_local && !(routine->unit->uses_arc && declared->flags & DECLARED_OBJECT_POINTEE),
                source);
    } else if (declared->flags & DECLARED_OBJECT_POINTEE && declared->type &&
               !(is_local && is_filled(picker, address)) && !keeps_address(picker, call, operand)) {
        source.ownership = OWNERSHIP_AUTORELEASED;
        pick_if(picker,
                picker->ends_pool || (is_local && origins_flows(picker->facts, routine, address) &
                                                      (FLOWS_COUNTED | FLOW_STORED)),
                source);
    }
}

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
    pick_if(picker,
            is_own && (is_consumed || is_promised || source.flows & FLOWS_COUNTED ||
                       conventions_is_destructor(routine)),
            source);
}

// Such a routine is another name for a retain, or says to a compiler that a reference is given up.
static bool is_primitive(const Routine *routine)
{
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

static void pick_parameter(Picker *picker, uint32_t input)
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
        pick_if(picker, !conventions_is_managed(routine->unit, declared), source);
    } else if (!conventions_is_counted(picker->facts, routine->unit, declared) &&
               !(source.flows & FLOWS_COUNTED)) {
        source.ownership = OWNERSHIP_UNSTATED;
        pick_if(picker, false, source);
    } else {
        bool is_wanted = deserves_walk(picker, &source, declared);
        source.is_lenient = is_wanted &&
                            !(source.flows & FLOW_RETAINED &&
                              conventions_is_counted(picker->facts, routine->unit, declared)) &&
                            may_adopt(picker, input, declared, source.flows);
        source.ownership =
            source.is_lenient && !(source.flows & FLOW_RETAINED) ? OWNERSHIP_OWNED : OWNERSHIP_BORROWED;
        pick_if(picker, is_wanted, source);
    }
}

static void pick_element(Picker *picker, ValueId load)
{
    Source source = {.kind = SOURCE_ENUMERATED,
                     .value = load,
                     .ownership = OWNERSHIP_BORROWED,
                     .flows = origins_flows(picker->facts, picker->routine, load)};
    pick_if(picker, deserves_walk(picker, &source, &(Declared){.kind = DECLARED_OBJECT}), source);
}

static Source field_source(const Picker *picker, PlaceKey key, uint32_t input)
{
    Source source = {.kind = SOURCE_FIELD, .key = key, .ownership = OWNERSHIP_OWNED, .value = NONE};
    if (input != NONE)
        source.value = picker->function->inputs.items[input].value;
    else if (key & FIELD_KEY_MARK)
        source.kind = SOURCE_FAR_FIELD;
    return source;
}

// A setter may be given the very object that it is about to release.
static void pick_aliased(Picker *picker, Source source)
{
    const Function *function = picker->function;
    RoutineId id = facts_id(picker->facts, picker->routine);
    if (!function->head.selector || function->head.is_synthesized ||
        !conventions_is_setter(picker->routine) || function->inputs.count != 2)
        return;
    source.alias = function->inputs.items[1].value;
    Points writes = accesses_points(picker->paths->accesses, ACCESS_WRITE, source.key);
    vector_each (const Point, write, &writes) {
        ValueId stored =
            write->routine == id && function_at(function, write->value)->op == OP_STORE
                ? origins_only(picker->facts, picker->routine, function_operand(function, write->value, 1))
                : NONE;
        const Model *model = stored != NONE && picker->routine->callees[stored]
                                 ? picker->routine->callees[stored]->contract
                                 : NULL;
        if (stored == source.alias ||
            (model && model->ownership == OWNERSHIP_OWNED &&
             program_argument(picker->routine, stored, INPUT_SELF) == source.alias)) {
            pick_if(picker, true, source);
            return;
        }
    }
}

static void pick_fields(Picker *picker)
{
    Owners *owners = picker->paths->owners;
    const Routine *routine = picker->routine;
    bool is_destructor = conventions_is_destructor(routine);
    vector_each (const Touch *const, touch, &owners->counted_touches[facts_id(picker->facts, routine)]) {
        Source source = field_source(picker, (*touch)->key, (*touch)->input);
        bool is_of_self =
            (*touch)->input != NONE && picker->function->inputs.items[(*touch)->input].number == INPUT_SELF;
        const InstanceVariable *variable = owners_field(owners, source.key)->variable;
        bool is_inherited =
            variable && !text_equal(unit_string(owners_field(owners, source.key)->unit, variable->class_name),
                                    owners_class_of(owners, routine));
        if (!(*touch)->changes || (is_of_self && conventions_is_initializer(picker->facts, routine)) ||
            (is_of_self && is_destructor && !is_inherited) ||
            (!(*touch)->changes_itself && ((*touch)->count < 2 || (*touch)->input == NONE)))
            continue;
        pick_if(picker, true, source);
        if (is_of_self && (*touch)->changes_itself)
            pick_aliased(picker, source);
    }
    vector_each (const InstanceVariable, variable, &routine->unit->instance_variables) {
        const Field *field = is_destructor && variable->class_name == picker->function->head.class_name
                                 ? owners_field(owners, variable->key)
                                 : NULL;
        if (field && field->has_touches && !conventions_is_managed(routine->unit, &variable->declared) &&
            (field->gift.routine != NONE || field->release.routine != NONE))
            pick_if(picker, true,
                    field_source(picker, variable->key, program_input_for(routine, INPUT_SELF)));
    }
}

// A function that frees the struct that it is given is that struct's destructor.
static void pick_doomed_fields(Picker *picker, ValueId call)
{
    const Routine *routine = picker->routine;
    const Model *model = routine->callees[call]->contract;
    ValueId freed = model && model_has(model->frees, 1) && model->result != RESULT_NEW
                        ? program_argument(routine, call, 1)
                        : NONE;
    uint32_t input = freed == NONE ? NONE : origins_input(picker->facts, routine, freed);
    StringId type = input == NONE ? 0
                                  : unit_parameter(routine->unit, routine->symbol->signature,
                                                   picker->function->inputs.items[input].number)
                                        ->type;
    for (uint32_t index = 0; type && index < picker->paths->owners->struct_fields.count; index++) {
        const Field *field = picker->paths->owners->struct_fields.items[index];
        const Touch *touch =
            owners_touch(picker->paths->owners, field->key, facts_id(picker->facts, routine));
        Source source = field_source(picker, field->key, input);
        source.is_doomed = true;
        pick_if(picker,
                text_equal(field->holder_type, unit_string(routine->unit, type)) && !field->has_cleanup &&
                    !(touch && touch->changes),
                source);
    }
}

static bool is_walked_field(const Picker *picker, ValueId value)
{
    PlaceKey key = owners_member(picker->paths->owners, picker->routine, value).key;
    vector_each (const Source, source, &picker->sources)
        if (source->kind == SOURCE_FIELD && source->key == key)
            return true;
    return false;
}

// What is returned straight from a field is borrowed. What else comes out of memory may be anything.
static void note_loaded_results(Picker *picker, ValueId end)
{
    Indices origins = origins_find(picker->arena, picker->facts, picker->routine,
                                   function_operand(picker->function, end, 0));
    vector_each (const ValueId, origin, &origins) {
        Op op = (Op)function_at(picker->function, *origin)->op;
        if (op == OP_PARAMETER || op == OP_SYMBOL || picker->routine->callees[*origin] ||
            is_walked_field(picker, *origin))
            continue;
        PlaceKey key = owners_member(picker->paths->owners, picker->routine, *origin).key;
        const Field *field = owners_field(picker->paths->owners, key);
        const Touch *touch =
            field->variable || field->has_touches
                ? owners_touch(picker->paths->owners, key, facts_id(picker->facts, picker->routine))
                : NULL;
        picker->audit->results |=
            1U << (touch && !touch->changes_itself ? OWNERSHIP_BORROWED : OWNERSHIP_UNSTATED);
    }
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
        pick_parameter(&picker, input);
    pick_fields(&picker);
    for (ValueId value = 0; value < function->instructions.count; value++) {
        const Instruction *instruction = function_at(function, value);
        if (routine->callees[value]) {
            pick_result(&picker, value);
            pick_doomed_fields(&picker, value);
        }
        for (uint32_t operand = 1; routine->callees[value] && operand < instruction->operand_count; operand++)
            pick_output(&picker, value, operand);
        if (origins_collection(routine, value) != NONE)
            pick_element(&picker, value);
        if (instruction->op == OP_RETURN && instruction->operand_count == 1 &&
            function_at(function, function_operand(function, value, 0))->type == TYPE_POINTER)
            note_loaded_results(&picker, value);
    }
    return picker.sources;
}
