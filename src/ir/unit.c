#include "ir/unit.h"

#include "support/map.h"

#include <string.h>

const Declared unit_undeclared = {0};
const Argument unit_unknown_argument = {.number = INPUT_UNKNOWN};

FieldKey unit_field_key(uint64_t record, uint64_t offset)
{
    return (FieldKey)(record + offset * 2654435761U) | FIELD_KEY_MARK;
}

const FieldName *unit_find_field(const Unit *unit, FieldKey key)
{
    vector_each (const FieldName, field, &unit->fields)
        if (field->key == key)
            return field;
    return NULL;
}

const char *unit_field_name(const Unit *unit, FieldKey key)
{
    const FieldName *field = unit_find_field(unit, key);
    return field ? unit_string(unit, field->name) : NULL;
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
