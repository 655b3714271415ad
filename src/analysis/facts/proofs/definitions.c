#include "analysis/facts/proofs/definitions.h"

static void add_name(Arena *arena, Definitions *definitions, Word name, uint32_t definition)
{
    uint32_t *index = map_at(arena, &definitions->by_name, name);
    if (*index == NONE)
        *index = vector_push(arena, &definitions->namesakes, (Indices){0});
    Indices *namesakes = &definitions->namesakes.items[*index];
    if (!namesakes->count || vector_last(namesakes) != definition)
        vector_push(arena, namesakes, definition);
}

static void add_file(Arena *arena, Definitions *definitions, uint32_t file, const Text *text)
{
    const FileOutline *outline = &definitions->outlines[file];
    definitions->firsts[file] = definitions->all.count;
    vector_each (const Outlined, found, &outline->definitions)
        vector_push(arena, &definitions->all,
                    (Definition){(DefinitionKind)found->kind, found->is_local, found->has_parameters, file,
                                 found->first_line, found->last_line,
                                 (Text){text->items + found->start, .count = found->end - found->start}});
    vector_each (const Naming, naming, &outline->namings)
        add_name(arena, definitions, naming->name, definitions->firsts[file] + (uint32_t)naming->definition);
}

Definitions definitions_find(Arena *arena, const ProjectTexts *texts, Memos *memos)
{
    Definitions definitions = {.outlines = arena_array(arena, FileOutline, texts->count),
                               .firsts = arena_array(arena, uint32_t, texts->count)};
    uint32_t count = 0;
    for (uint32_t file = 0; file < texts->count; file++) {
        definitions.outlines[file] = outlines_find(arena, &texts->items[file], memos);
        count += definitions.outlines[file].definitions.count;
    }
    vector_reserve(arena, &definitions.all, count);
    vector_reserve(arena, &definitions.namesakes, count);
    map_reserve(arena, &definitions.by_name, count);
    for (uint32_t file = 0; file < texts->count; file++)
        add_file(arena, &definitions, file, &texts->items[file].contents);
    return definitions;
}

Indices definitions_of(const Definitions *definitions, Word name)
{
    uint32_t index = map_get(&definitions->by_name, name);
    return index == NONE ? (Indices){0} : definitions->namesakes.items[index];
}

const Definition *definitions_function_at(const Definitions *definitions, uint32_t file, uint32_t line)
{
    Indices bodies = definitions->outlines[file].functions;
    if (!bodies.count)
        return NULL;
    const Definition *own = definitions->all.items + definitions->firsts[file];
    uint32_t low = 0;
    for (uint32_t high = bodies.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (own[bodies.items[middle]].last_line < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low < bodies.count && own[bodies.items[low]].first_line <= line ? &own[bodies.items[low]] : NULL;
}
