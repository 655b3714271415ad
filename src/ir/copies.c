#include "ir/copies.h"

typedef struct {
    const Unit *unit;
    uint32_t *bodies; // by symbol: the index of its function, or NONE
    bool *is_spare;   // by function
} Copies;

static Copies start(Arena *arena, const Unit *unit)
{
    Copies copies = {unit, vector_of_none(arena, unit->symbols.count),
                     arena_array(arena, bool, unit->functions.count)};
    for (uint32_t index = 0; index < unit->functions.count; index++)
        copies.bodies[unit->functions.items[index].head.symbol] = index;
    return copies;
}

static void keep(const Copies *copies, SymbolId symbol);

static void keep_named(const Copies *copies, const IrFunction *function)
{
    vector_each (const Instruction, instruction, &function->instructions)
        if (instruction->op == OP_SYMBOL)
            keep(copies, (SymbolId)instruction->number);
}

static void keep(const Copies *copies, SymbolId symbol)
{
    uint32_t body = copies->bodies[symbol];
    if (body == NONE || !copies->is_spare[body])
        return;
    copies->is_spare[body] = false;
    keep_named(copies, &copies->unit->functions.items[body]);
}

static uint64_t hash_copy(const Copies *copies, bool *is_visited, uint32_t body);

// Returns 0 for what belongs to this unit alone, as a static variable does.
static uint64_t hash_named(const Copies *copies, bool *is_visited, SymbolId id)
{
    const Unit *unit = copies->unit;
    const Symbol *symbol = &unit->symbols.items[id];
    if (symbol->linkage != LINKAGE_INTERNAL)
        return 1;
    if (copies->bodies[id] != NONE)
        return hash_copy(copies, is_visited, copies->bodies[id]);
    if (!symbol->is_constant || symbol->initializer_count)
        return 0;
    return symbol->scalar_count ? map_hash(&unit->scalars.items[symbol->first_scalar],
                                           symbol->scalar_count * sizeof(InitialScalar))
                                : 1;
}

// A function that is still being hashed has 0, and so has any that is recursive.
static uint64_t hash_copy(const Copies *copies, bool *is_visited, uint32_t body)
{
    const Unit *unit = copies->unit;
    IrFunction *function = &unit->functions.items[body];
    const Symbol *symbol = &unit->symbols.items[function->head.symbol];
    const Span *span = &unit->spans.items[symbol->span];
    if (is_visited[body] || symbol->linkage != LINKAGE_INTERNAL || !symbol->span ||
        unit->files.items[span->file].path == unit->source)
        return function->digests.copy;
    is_visited[body] = true;
    uint64_t hash = hash_add(function->digests.code, map_pair(span->line, span->column));
    vector_each (const Instruction, instruction, &function->instructions) {
        if (instruction->op != OP_SYMBOL)
            continue;
        uint64_t named = hash_named(copies, is_visited, (SymbolId)instruction->number);
        if (!named)
            return 0;
        hash = hash_add(hash, named);
    }
    return function->digests.copy = hash | 1;
}

void copies_mark(Unit *unit)
{
    Arena arena = {0};
    Copies copies = start(&arena, unit);
    bool *is_visited = arena_array(&arena, bool, unit->functions.count);
    for (uint32_t index = 0; index < unit->functions.count; index++)
        copies.is_spare[index] = hash_copy(&copies, is_visited, index);
    vector_each (const Initializer, initializer, &unit->initializers)
        keep(&copies, initializer->target);
    vector_each (const IrFunction, function, &unit->functions)
        if (!function->digests.copy)
            keep_named(&copies, function);
    for (uint32_t index = 0; index < unit->functions.count; index++)
        if (!copies.is_spare[index])
            unit->functions.items[index].digests.copy = 0;
    arena_free(&arena);
}

const bool *copies_find_spare(Arena *arena, const Unit *unit, Map *seen)
{
    Copies copies = start(arena, unit);
    Indices first_seen = {0};
    for (uint32_t index = 0; index < unit->functions.count; index++) {
        const IrFunction *function = &unit->functions.items[index];
        if (!function->digests.copy)
            continue;
        const char *path = unit_location(unit, unit->symbols.items[function->head.symbol].span).path;
        copies.is_spare[index] = true;
        if (map_add(arena, seen, map_mix_string(function->digests.copy, path)))
            vector_push(arena, &first_seen, function->head.symbol);
    }
    vector_each (const SymbolId, symbol, &first_seen)
        keep(&copies, *symbol);
    return copies.is_spare;
}
