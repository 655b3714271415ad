#include "ir/unit.h"

#include "support/map.h"

#include <string.h>

FieldKey unit_field_key(uint64_t record, uint64_t offset)
{
    return (FieldKey)(record + offset * 2654435761U) | FIELD_KEY_MARK;
}

const char *unit_field_name(const Unit *unit, FieldKey key)
{
    vector_each (const FieldName, field, &unit->fields)
        if (field->key == key)
            return unit_string(unit, field->name);
    return NULL;
}

FieldKey unit_variable_key(const char *name)
{
    return (FieldKey)(map_hash(name, strlen(name)) >> 32) | FIELD_KEY_MARK;
}

Location unit_location(const Unit *unit, SpanId span)
{
    if (!span)
        return (Location){.path = unit_string(unit, unit->source)};
    const Span *place = &unit->spans.items[span];
    return (Location){.path = unit_string(unit, unit->files.items[place->file].path),
                      .line = place->line,
                      .column = place->column,
                      .end_line = place->end_line,
                      .end_column = place->end_column};
}

bool unit_is_system(const Unit *unit, SpanId span)
{
    return span && unit->files.items[unit->spans.items[span].file].is_system;
}

const Declared *unit_parameter(const Unit *unit, SignatureId signature, uint32_t number)
{
    static const Declared undeclared = {0};
    const Signature *declared = &unit->signatures.items[signature];
    if (number < 1 || number > declared->parameter_count)
        return &undeclared;
    return &unit->parameters.items[declared->first_parameter + number - 1];
}

const Argument *unit_argument(const Unit *unit, const Instruction *instruction, uint32_t index)
{
    static const Argument unknown = {.number = INPUT_UNKNOWN};
    if (!instruction->site || index < 1 || index >= instruction->operand_count)
        return &unknown;
    return &unit->arguments.items[unit->sites.items[instruction->site].first_argument + index - 1];
}
