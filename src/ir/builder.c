#include "ir/builder.h"

#include <string.h>

Builder builder_start(Arena *arena, Unit *unit, const char *source)
{
    *unit = (Unit){0};
    Builder builder = {.arena = arena, .unit = unit};
    builder_name(&builder, "");
    unit->source = builder_name(&builder, source);
    vector_push(arena, &unit->spans, (Span){0});
    vector_push(arena, &unit->signatures, (Signature){0});
    vector_push(arena, &unit->sites, (Site){0});
    return builder;
}

Builder builder_resume(Arena *arena, Unit *unit)
{
    Builder builder = {.arena = arena, .unit = unit};
    for (StringId id = 0; id < unit->strings.count; id += (uint32_t)strlen(unit_string(unit, id)) + 1) {
        StringId *known = name_map_at(arena, &builder.strings, unit_string(unit, id));
        *known = *known == NONE ? id : *known;
    }
    for (uint32_t index = 0; index < unit->fields.count; index++)
        *map_at(arena, &builder.fields, unit->fields.items[index].key) = index;
    for (SymbolId id = 0; id < unit->symbols.count; id++)
        if (!unit->symbols.items[id].contents)
            *map_at(arena, &builder.earlier_symbols, unit->symbols.items[id].link_name) = id;
    for (uint32_t index = 0; index < unit->functions.count; index++)
        *map_at(arena, &builder.earlier_bodies, unit->functions.items[index].head.symbol) = index;
    vector_push(arena, &unit->spans, (Span){0});
    return builder;
}

StringId builder_string(Builder *builder, const char *bytes, size_t size)
{
    StringId *id = name_map_at_bytes(builder->arena, &builder->strings, size ? bytes : "", size);
    if (*id == NONE) {
        Text *strings = &builder->unit->strings;
        *id = strings->count;
        text_append_bytes(builder->arena, strings, bytes, size);
        text_append_bytes(builder->arena, strings, "", 1);
    }
    return *id;
}

StringId builder_name(Builder *builder, const char *name)
{
    return builder_string(builder, name, strlen(name));
}

SpanId builder_span(Builder *builder, Span span)
{
    Unit *unit = builder->unit;
    // Neighbouring instructions mostly share their place.
    if (memcmp(&vector_last(&unit->spans), &span, sizeof span) == 0)
        return unit->spans.count - 1;
    return vector_push(builder->arena, &unit->spans, span);
}

SignatureId builder_signature(Builder *builder, Signature signature, const Declared *parameters)
{
    Unit *unit = builder->unit;
    signature.first_parameter = unit->parameters.count;
    for (uint32_t index = 0; index < signature.parameter_count; index++)
        vector_push(builder->arena, &unit->parameters, parameters[index]);
    return vector_push(builder->arena, &unit->signatures, signature);
}

SiteId builder_site(Builder *builder, Site site, const Argument *arguments, uint32_t argument_count)
{
    Unit *unit = builder->unit;
    site.first_argument = unit->arguments.count;
    for (uint32_t index = 0; index < argument_count; index++)
        vector_push(builder->arena, &unit->arguments, arguments[index]);
    return vector_push(builder->arena, &unit->sites, site);
}

void builder_function(Builder *builder, IrFunction added)
{
    uint32_t index = map_get(&builder->earlier_bodies, added.head.symbol);
    if (index == NONE)
        vector_push(builder->arena, &builder->unit->functions, added);
    else
        builder->unit->functions.items[index] = added;
}

void builder_field(Builder *builder, FieldName added)
{
    uint32_t *index = map_at(builder->arena, &builder->fields, added.key);
    // A member without a size has the offset, and so the key, of the one after it.
    if (*index == NONE)
        *index = vector_push(builder->arena, &builder->unit->fields, added);
    builder->unit->fields.items[*index] = added;
}

void builder_class(Builder *builder, Class added)
{
    vector_push(builder->arena, &builder->unit->classes, added);
}

void builder_method(Builder *builder, MethodDeclaration added)
{
    vector_push(builder->arena, &builder->unit->methods, added);
}

void builder_conformance(Builder *builder, Conformance added)
{
    vector_push(builder->arena, &builder->unit->conformances, added);
}

void builder_block_parameter(Builder *builder, BlockParameter added)
{
    vector_push(builder->arena, &builder->unit->block_parameters, added);
}

void builder_instance_variable(Builder *builder, InstanceVariable added)
{
    vector_push(builder->arena, &builder->unit->instance_variables, added);
}
