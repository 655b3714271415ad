// Picks the fields whose own objects deserve a walk.
#include "analysis/paths/counts/picker.h"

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
            picker_add_if(picker, true, source);
            return;
        }
    }
}

void picker_add_fields(Picker *picker)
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
        picker_add_if(picker, true, source);
        if (is_of_self && (*touch)->changes_itself)
            pick_aliased(picker, source);
    }
    vector_each (const InstanceVariable, variable, &routine->unit->instance_variables) {
        const Field *field = is_destructor && variable->class_name == picker->function->head.class_name
                                 ? owners_field(owners, variable->key)
                                 : NULL;
        if (field && field->has_touches && !conventions_is_managed(routine->unit, &variable->declared) &&
            (field->gift.routine != NONE || field->release.routine != NONE))
            picker_add_if(picker, true,
                          field_source(picker, variable->key, program_input_for(routine, INPUT_SELF)));
    }
}

// A function that frees the struct that it is given is that struct's destructor.
void picker_add_doomed_fields(Picker *picker, ValueId call)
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
        picker_add_if(picker,
                      text_equal(field->holder_type, unit_string(routine->unit, type)) &&
                          !field->has_cleanup && !(touch && touch->changes),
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
void picker_note_loaded_results(Picker *picker, ValueId end)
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
