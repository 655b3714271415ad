#include "frontend/source_facts.h"

#include <stdlib.h>

uint32_t source_facts_add_tag(SourceFacts *facts, Tag tag, const SourceArgument *arguments)
{
    Arena *arena = facts->positions.builder->arena;
    tag.first_argument = facts->arguments.count;
    for (uint32_t index = 0; index < tag.argument_count; index++)
        vector_push(arena, &facts->arguments, arguments[index]);
    return vector_push(arena, &facts->tags, tag);
}

uint32_t source_facts_add_local(SourceFacts *facts, Local local)
{
    return vector_push(facts->positions.builder->arena, &facts->locals, local);
}

void source_facts_declare(SourceFacts *facts, const char *link_name, Declaration declaration)
{
    Arena *arena = facts->positions.builder->arena;
    uint32_t index = vector_push(arena, &facts->declarations, declaration);
    *name_map_at(arena, &facts->declarations_by_link_name, link_name) = index;
}

const Declaration *source_facts_declaration(const SourceFacts *facts, const char *link_name)
{
    uint32_t index = name_map_get(&facts->declarations_by_link_name, link_name);
    return index == NONE ? NULL : &facts->declarations.items[index];
}

const Local *source_facts_local(const SourceFacts *facts, const char *value_name)
{
    if (value_name[0] != SOURCE_FACTS_LOCAL_MARK)
        return NULL;
    unsigned long index = strtoul(value_name + 1, NULL, 10);
    return index < facts->locals.count ? &facts->locals.items[index] : NULL;
}

void source_facts_add_macro(SourceFacts *facts, MacroUses *uses, SpanId use)
{
    const Builder *builder = facts->positions.builder;
    if (use)
        vector_push(builder->arena, uses, builder->unit->spans.items[use]);
}

static int compare_starts(const void *left_item, const void *right_item)
{
    const Span *left = left_item;
    const Span *right = right_item;
    if (left->file != right->file)
        return compare_numbers(left->file, right->file);
    return compare_numbers(map_pair(left->line, left->column), map_pair(right->line, right->column));
}

void source_facts_sort_macros(MacroUses *uses)
{
    vector_sort(uses, compare_starts);
}

static int compare_with_range(const void *place, const void *range_item)
{
    const Span *range = range_item;
    Span end = {.file = range->file, .line = range->end_line, .column = range->end_column};
    return compare_starts(place, range) < 0 ? -1 : compare_starts(place, &end) >= 0;
}

bool source_facts_is_in_macro(const SourceFacts *facts, const MacroUses *uses, SpanId place)
{
    return place && uses->count &&
           bsearch(&facts->positions.builder->unit->spans.items[place], uses->items, uses->count,
                   sizeof(Span), compare_with_range);
}
