// Where a walk's object starts, and with which references.
#include "analysis/paths/counts/counts.h"

#include <string.h>

static void be_born(Walk *walk, bool is_managed)
{
    const Source *source = &walk->census->source;
    Tally *tally = &walk->state.tally;
    *tally = (Tally){.flags = TALLY_BORN, .pooled_at = walk->terms.list.count};
    if (source->ownership == OWNERSHIP_OWNED || source->is_lenient)
        *(is_managed ? &tally->managed : &tally->owned) = 1;
    if (source->ownership != OWNERSHIP_OWNED)
        tally->flags |= source->ownership == OWNERSHIP_AUTORELEASED ? TALLY_POOLED : TALLY_BORROWED;
    deeds_add(walk, &walk->state, DEED_BIRTH, source->operand);
    walk->state.turn_count = 0;
}

static void put_object(Walk *walk, Value address, PlaceKey key)
{
    Cell cell = places_cell(walk, address, THE_OBJECT, NONE);
    cell.key = key;
    memory_store(walk, &walk->state, cell);
}

// A struct's field is found from any of the routine's accesses to it.
static int64_t offset_of(const Walk *walk, PlaceKey key)
{
    const Field *field = owners_field(walk->paths->owners, key);
    if (field->variable || walk->census->source.is_doomed)
        return field->variable ? unit_variable_offset(key) : field->offset;
    for (ValueId value = 0; value < walk->function->instructions.count; value++) {
        int64_t offset = 0;
        if (function_at(walk->function, value)->op == OP_OFFSET &&
            function_at(walk->function, value)->field == key &&
            function_strip_offsets(walk->function, value, &offset) == walk->census->source.value)
            return offset;
    }
    return ANYWHERE;
}

void births_at_entry(Walk *walk)
{
    const Source *source = &walk->census->source;
    if (source->kind != SOURCE_PARAMETER && source->kind != SOURCE_FIELD)
        return;
    be_born(walk, false);
    if (source->alias)
        walk->values[source->alias] = THE_OBJECT;
    if (source->kind == SOURCE_PARAMETER)
        return;
    Value address = source->value == NONE
                        ? walk_global(walk, source->key - 1)
                        : value_plus(walk->values[source->value], offset_of(walk, source->key));
    put_object(walk, address, source->key);
    walk->state.tally.flags |= address.offset == ANYWHERE ? TALLY_UNTRACKED : 0;
}

// A call that succeeds leaves the error variable, which comes last, as it was.
static void keep_error_empty(Walk *walk, const Cell *before)
{
    if (before->size == walk->routine->unit->pointer_size && value_equal(before->value, value_number(0)) &&
        !before->is_forgotten)
        memory_store(walk, &walk->state, *before);
}

static Value output(Walk *walk, Value result)
{
    const Source *source = &walk->census->source;
    const Instruction *call = function_at(walk->function, walk->at);
    Value address = walk_operand(walk, source->operand);
    if (!address.base || address.offset == ANYWHERE)
        return result;
    be_born(walk, false);
    put_object(
        walk, address,
        function_at(walk->function, function_operand(walk->function, walk->at, source->operand))->field);
    bool is_error = source->operand == call->operand_count - 1 &&
                    strstr(unit_string(walk->routine->unit,
                                       program_parameter(walk->routine, walk->at, source->operand)->type),
                           "Error");
    return is_error && (call->type == TYPE_POINTER || call->bits <= 8) ? value_number(0) : result;
}

Value births_at_call(Walk *walk, Value result, const Cell *last_variable)
{
    if (walk->at != walk->source || walk->state.tally.flags & TALLY_BORN)
        return result;
    if (walk->census->source.kind == SOURCE_OUTPUT)
        return output(walk, result);
    const Model *model = walk->routine->callees[walk->at]->contract;
    be_born(walk,
            conventions_is_managed(walk->routine->unit, &program_called(walk->routine, walk->at)->result));
    // A message to nil would have yielded nothing.
    if (function_at(walk->function, walk->at)->op == OP_SEND)
        bounds_assume(&walk->state, &walk->terms, places_argument(walk, INPUT_SELF), RANGE_ZERO, true);
    keep_error_empty(walk, last_variable);
    Cell element = model && model->element.of.kind ? modelled_element(walk, &model->element) : (Cell){0};
    if (element.address.base) {
        memory_store(walk, &walk->state, element);
        walk->state.tally.flags &= (uint16_t)~TALLY_BORROWED;
    }
    return THE_OBJECT;
}

bool births_at_load(Walk *walk)
{
    const Source *source = &walk->census->source;
    if (source->kind == SOURCE_ENUMERATED && walk->at == source->value) {
        be_born(walk, false);
        walk_assign(walk, walk->at, THE_OBJECT);
        return true;
    }
    if (source->kind != SOURCE_FAR_FIELD ||
        owners_member(walk->paths->owners, walk->routine, walk->at).key != source->key)
        return false;
    Value address = walk_operand(walk, 0);
    if (address.base && address.offset != ANYWHERE && state_find(&walk->state, address) == NONE) {
        be_born(walk, false);
        put_object(walk, address, source->key);
    }
    return false;
}
