// The table of fields, and the verdict on whether each owns its object.
#include "analysis/facts/conventions.h"
#include "analysis/facts/origins.h"
#include "analysis/ownership/owners.h"

const Field *owners_field(const Owners *owners, PlaceKey key)
{
    static const Field unknown = {.name = "", .release = {NONE, NONE}, .owning_store = {NONE, NONE}};
    uint32_t index = map_get(&owners->field_indices, key);
    return index == NONE ? &unknown : owners->fields.items[index];
}

Field *owners_add_field(Owners *owners, PlaceKey key)
{
    uint32_t *index = map_at(owners->arena, &owners->field_indices, key);
    if (*index == NONE) {
        Field field = {.key = key, .release = NO_POINT, .owning_store = NO_POINT, .name = ""};
        if (key && key <= owners->facts->program.entities.count)
            field.name = owners->facts->program.entities.items[key - 1].name;
        *index =
            vector_push(owners->arena, &owners->fields, arena_copy(owners->arena, &field, 1, sizeof field));
    }
    return owners->fields.items[*index];
}

PlaceKey owners_getter_key(const Function *function)
{
    const IrFunction *ir = function->ir;
    PlaceKey key = 0;
    if (ir->head.kind != FUNCTION_INSTANCE_METHOD || ir->inputs.count != 1 || ir->blocks.count != 1)
        return 0;
    for (ValueId value = 0; value < ir->instructions.count; value++) {
        const Instruction *instruction = function_at(ir, value);
        if (instruction->op == OP_LOAD && !key &&
            function_at(ir, function_operand(ir, value, 0))->number ==
                unit_variable_offset(instruction->field))
            key = instruction->field;
        else if (instruction->op >= OP_CAST && instruction->op <= OP_SEND &&
                 !(function->callees[value] && origins_is_automatic(function, value)))
            return 0;
    }
    return key;
}

Member owners_member(const Owners *owners, const Function *function, ValueId value)
{
    const IrFunction *ir = function->ir;
    const Instruction *instruction = function_at(ir, value);
    const Callee *callee = function->callees[value];
    if (callee && callee->functions.count == 1 && instruction->operand_count == 2)
        return (Member){owners_getter_key(facts_function(owners->facts, callee->functions.items[0])),
                        function_operand(ir, value, 1)};
    if (instruction->op != OP_LOAD && instruction->op != OP_STORE)
        return (Member){0};
    int64_t offset = 0;
    ValueId holder = function_strip_offsets(ir, function_operand(ir, value, 0), &offset);
    Op op = (Op)function_at(ir, holder)->op;
    return op == OP_INDEX || op == OP_SLOT ? (Member){0} : (Member){accesses_key(function, value), holder};
}

static bool may_be_given_up(const Owners *owners, PlaceKey key)
{
    Points reads = accesses_points(owners->accesses, ACCESS_READ, key);
    vector_each (const Point, read, &reads) {
        const Function *function = facts_function(owners->facts, read->function);
        if (function_at(function->ir, read->value)->op != OP_LOAD ||
            origins_flows(owners->facts, function, read->value) &
                (FLOW_GIVEN_UP | FLOW_UNKNOWN | FLOW_PASSED | FLOW_STORED))
            return true;
    }
    return false;
}

static FieldOwnership judge_ownership(const Owners *owners, const Field *field)
{
    const InstanceVariable *variable = field->variable;
    if (variable && conventions_is_managed(field->unit, &variable->declared))
        return variable->grip == GRIP_STRONG ? FIELD_MANAGED : FIELD_BORROWS;
    if (field->release.function != NONE)
        return field->is_released_for_certain && !field->is_released_by_choice &&
                       (field->is_released_by_holder || field->owning_store.function != NONE)
                   ? FIELD_OWNS
                   : FIELD_UNKNOWN;
    bool borrows = variable && field->owning_store.function == NONE &&
                   conventions_is_counted(owners->facts, field->unit, &variable->declared) &&
                   !may_be_given_up(owners, field->key) &&
                   !owners_has_trait(owners, unit_string(field->unit, variable->class_name), CLASS_IS_SHARED);
    return borrows ? FIELD_BORROWS : FIELD_UNKNOWN;
}

static void index_counted_fields(Owners *owners)
{
    for (uint32_t index = 0; index < owners->fields.count; index++) {
        Field *field = owners->fields.items[index];
        field->ownership = judge_ownership(owners, field);
        if ((field->release.function == NONE && field->owning_store.function == NONE) ||
            (field->variable && conventions_is_managed(field->unit, &field->variable->declared)))
            continue;
        field->is_counted = true;
        owners_index_uses(owners, field);
        vector_each (FieldUse *, use, &field->uses)
            vector_push(owners->arena, &owners->counted_uses[(*use)->function], *use);
    }
}

Owners *owners_start(Arena *arena, const Facts *facts, const Accesses *accesses)
{
    const Program *program = &facts->program;
    Owners *owners = arena_new(arena, Owners);
    *owners = (Owners){.arena = arena,
                       .facts = facts,
                       .accesses = accesses,
                       .classes = classes_collect(arena, program),
                       .counted_uses = arena_array(arena, FieldUses, program->functions.count),
                       .has_objects = arena_array(arena, bool, program->unit_count),
                       .graphs = arena_array(arena, struct Graph *, program->functions.count)};
    for (const Unit *unit = program->units; unit < program->units + program->unit_count; unit++) {
        bool *has_objects = &owners->has_objects[unit - program->units];
        *has_objects = unit->classes.count || unit->uses_arc;
        vector_each (const Declared, parameter, &unit->parameters)
            *has_objects |= conventions_is_counted(facts, unit, parameter);
        vector_each (const InstanceVariable, variable, &unit->instance_variables) {
            Field *field = owners_add_field(owners, variable->key);
            field->name = unit_string(unit, variable->declared.name);
            field->variable = variable;
            field->unit = unit;
        }
    }
    vector_each (const Function, function, &program->functions)
        owners_gather_evidence(owners, function);
    owners_find_traits(owners);
    index_counted_fields(owners);
    return owners;
}
