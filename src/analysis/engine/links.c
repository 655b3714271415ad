#include "analysis/engine/links.h"

#include "analysis/engine/attributes.h"

PlaceKey links_place(const Path *path, SymId object, CellKey key)
{
    const SymExpr *symbol = path_symbol(path, object);
    if (symbol->kind == SYM_GLOBAL && (key == symbol->key || !(key & FIELD_KEY_MARK)))
        return accesses_variable_key(symbol->id);
    return key & FIELD_KEY_MARK ? key : 0;
}

const Slot *links_slot(const Path *path, SymId object)
{
    const IrFunction *ir = path->explorer->ir;
    return path_kind(path, object) == SYM_SLOT
               ? &ir->slots.items[function_at(ir, path_symbol(path, object)->id)->number]
               : NULL;
}

bool links_is_block(const Path *path, SVal value)
{
    const Function *function = path->explorer->function;
    const SymExpr *symbol = path_symbol(path, value.symbol);
    if (symbol->kind == SYM_PARAMETER)
        return program_input(function, symbol->id)->kind == DECLARED_BLOCK;
    return symbol->kind == SYM_SLOT && links_slot(path, value.symbol)->kind == SLOT_BLOCK;
}

static const Cell *find_holder(const Path *path, SymId object)
{
    vector_each (const Cell, cell, &path->cells)
        if (path_object(path, cell->value) == object)
            return cell;
    return NULL;
}

// The cells that a pointer was read from are soon dropped, so the link itself remembers where they start.
Link *links_make(Path *path, SVal address, uint32_t operand)
{
    Link link = {.trace = path_trace(path, operand, NULL)};
    SymId object = path_object(path, address);
    for (uint32_t loads = 0; loads < LONGEST_CHAIN && path_kind(path, object) == SYM_CONJURED; loads++) {
        const Cell *holder = find_holder(path, object);
        if (!holder || holder->link)
            break;
        link.from = object = holder->object;
        link.from_key = holder->key;
    }
    return arena_copy(path->explorer->arena, &link, 1, sizeof link);
}

bool links_is_in_library(const Link *link)
{
    const Keep *keep = link->keep;
    return keep && !keep->readers.count &&
           (keep->in.kind == PLACE_NONE ||
            (keep->until.count && (keep->manner == KEEP_POINTER || keep->manner == KEEP_CONTENTS)));
}

static bool leads_to_interest(const Path *path, SymId object, uint32_t distance)
{
    const SymExpr *symbol = path_symbol(path, object);
    if (symbol->kind == SYM_SLOT || (symbol->is_input && !symbol->is_global && symbol->loads <= 1) ||
        attribute_follows_links(path, object))
        return object != SYM_ID_ZERO;
    for (uint32_t index = 0; !symbol->is_input && distance < LONGEST_CHAIN && index < path->cells.count;
         index++) {
        const Cell *cell = &path->cells.items[index];
        if (links_is_intact(cell) && (cell->object == object || cell->link->from == object) &&
            path_object(path, cell->value) != object &&
            leads_to_interest(path, path_object(path, cell->value), distance + 1))
            return true;
    }
    return false;
}

bool links_lead_to_interest(const Path *path, SVal value)
{
    return sval_is_symbolic(value) && leads_to_interest(path, path_object(path, value), 0);
}

bool links_keep_block(const Path *path, const Keep *keep, SVal value)
{
    return keep && keep->manner == KEEP_POINTER && path_kind(path, path_object(path, value)) == SYM_NEW;
}

bool links_is_followed(const Path *path, const Cell *cell)
{
    return links_is_intact(cell) && (links_keep_block(path, cell->link->keep, cell->value) ||
                                     links_lead_to_interest(path, cell->value));
}

bool links_is_detached(const Path *path, SymId object)
{
    vector_each (const Cell, cell, &path->cells)
        if (sval_equal(cell->address, path_symbol(path, object)->left) && cell->flags & CELL_WRITTEN &&
            !(cell->flags & CELL_FILL))
            return cell->value.symbol != object;
    return false;
}

static bool is_root(const Path *path, SymId object, Holding *holding)
{
    const SymExpr *symbol = path_symbol(path, object);
    bool is_parameter = symbol->kind == SYM_PARAMETER;
    bool is_result = is_parameter && path->explorer->ir->inputs.items[symbol->id].number == INPUT_RESULT;
    vector_each (const SVal, result, &path->live)
        is_result |= !symbol->is_input && path_object(path, *result) == object;
    holding->root = symbol->id;
    if (symbol->kind == SYM_GLOBAL)
        holding->root_name = path->explorer->engine->program->entities.items[symbol->id].name;
    holding->root_kind = is_result ? ROOT_RESULT : (is_parameter ? ROOT_PARAMETER : ROOT_GLOBAL);
    return is_result || is_parameter || symbol->kind == SYM_GLOBAL;
}

static bool reach_cell(const Path *path, const Cell *cell, Holding *holding, uint32_t distance);

// The function's own stack ends with it, except for a __block variable that has moved to the heap.
static bool reach_object(const Path *path, SymId object, CellKey key, Holding *holding, uint32_t distance)
{
    const SymExpr *symbol = path_symbol(path, object);
    const Slot *slot = links_slot(path, object);
    if (distance > 2 * LONGEST_CHAIN || (slot && slot->kind != SLOT_BLOCK_VARIABLE))
        return false;
    holding->first_key = links_place(path, object, key);
    if (is_root(path, object, holding) ||
        (symbol->kind == SYM_INITIAL && !links_is_detached(path, object) &&
         reach_object(path, path_object(path, symbol->left), symbol->key, holding, distance + 1)))
        return true;
    vector_each (const Cell, cell, &path->cells) {
        if (!links_is_intact(cell) || path_object(path, cell->value) != object || cell->object == object ||
            !reach_cell(path, cell, holding, distance + 1))
            continue;
        holding->outer = holding->outer ? holding->outer : cell->link;
        return true;
    }
    return false;
}

static bool reach_cell(const Path *path, const Cell *cell, Holding *holding, uint32_t distance)
{
    const Link *link = cell->link;
    holding->root_kind = ROOT_LIBRARY;
    return (link && links_is_in_library(link)) ||
           (link && link->from && reach_object(path, link->from, link->from_key, holding, distance + 1)) ||
           reach_object(path, cell->object, cell->key, holding, distance);
}

bool links_find_root(const Path *path, const Cell *cell, Holding *holding)
{
    *holding = (Holding){cell->link, .key = links_place(path, cell->object, cell->key),
                         .is_in_root = path_kind(path, cell->object) == SYM_GLOBAL};
    return reach_cell(path, cell, holding, 0);
}
