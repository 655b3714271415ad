#include "analysis/engine/constants.h"

SVal constants_address(Explorer *explorer, EntityId entity)
{
    CellKey *key = map_at(explorer->arena, &explorer->seen, map_pair(SEEN_GLOBAL, entity));
    if (*key == NONE)
        *key = control_flow_global_key(explorer->engine->program, entity);
    return symbols_intern(&explorer->symbols, (SymExpr){SYM_GLOBAL, .id = entity, .key = *key});
}

// Returns null for an object that is no global, or that the program does not define.
static const Entity *definition_of(const Explorer *explorer, SymId object)
{
    const SymExpr *symbol = &explorer->symbols.list.items[object];
    const Entity *entity =
        symbol->kind == SYM_GLOBAL ? &explorer->engine->program->entities.items[symbol->id] : NULL;
    return entity && entity->symbol ? entity : NULL;
}

static bool is_constant(const Entity *entity)
{
    return entity->symbol->is_constant && entity->symbol->linkage != LINKAGE_WEAK && !entity->is_ambiguous;
}

static const Entity *constant_of(const Explorer *explorer, SymId object)
{
    const Entity *entity = definition_of(explorer, object);
    return entity && is_constant(entity) ? entity : NULL;
}

bool constants_is_read_only(const Explorer *explorer, SymId object)
{
    const Entity *entity = definition_of(explorer, object);
    return entity && (entity->symbol->contents || is_constant(entity));
}

static SVal value_of(Explorer *explorer, const Entity *entity, const Initializer *initializer)
{
    EntityId target = explorer->engine->program->entities_by_symbol[entity->unit][initializer->target];
    return sval_plus(constants_address(explorer, target), initializer->addend);
}

bool constants_list(Explorer *explorer, SymId object, Cells *scalars)
{
    const Entity *entity = constant_of(explorer, object);
    if (!entity || !entity->symbol->has_known_contents)
        return false;
    const Unit *unit = &explorer->engine->program->units[entity->unit];
    for (uint32_t index = 0; index < entity->symbol->scalar_count; index++) {
        const InitialScalar *scalar = &unit->scalars.items[entity->symbol->first_scalar + index];
        vector_push(explorer->arena, scalars,
                    (Cell){{object, scalar->offset},
                           sval_number(scalar->number),
                           object,
                           scalar->size,
                           .size = scalar->size});
    }
    for (uint32_t index = 0; index < entity->symbol->initializer_count; index++) {
        const Initializer *initializer = &unit->initializers.items[entity->symbol->first_initializer + index];
        Cell cell = {{object, initializer->offset},
                     value_of(explorer, entity, initializer),
                     object,
                     initializer->field ? initializer->field : unit->pointer_size,
                     .size = unit->pointer_size};
        vector_push(explorer->arena, scalars, cell);
    }
    return true;
}

SVal constants_load(Explorer *explorer, SVal address, uint32_t size)
{
    const Entity *entity = constant_of(explorer, address.symbol);
    CellKey key = explorer->symbols.list.items[address.symbol].key;
    if (!entity)
        return sval_of(map_get(&explorer->engine->graph.unset_hooks, key) == NONE ? SYM_ID_UNKNOWN
                                                                                  : SYM_ID_ZERO);
    const Unit *unit = &explorer->engine->program->units[entity->unit];
    for (uint32_t index = 0; index < entity->symbol->initializer_count; index++) {
        const Initializer *initializer = &unit->initializers.items[entity->symbol->first_initializer + index];
        if (initializer->offset == address.offset)
            return size == unit->pointer_size ? value_of(explorer, entity, initializer)
                                              : sval_of(SYM_ID_UNKNOWN);
    }
    for (uint32_t index = 0; index < entity->symbol->scalar_count; index++) {
        const InitialScalar *scalar = &unit->scalars.items[entity->symbol->first_scalar + index];
        if (scalar->offset + scalar->size > address.offset && scalar->offset - (int64_t)size < address.offset)
            return scalar->offset == address.offset && scalar->size == size ? sval_number(scalar->number)
                                                                            : sval_of(SYM_ID_UNKNOWN);
    }
    return entity->symbol->has_known_contents ? sval_number(0) : sval_of(SYM_ID_UNKNOWN);
}
