#include "analysis/engine/escapes.h"

#include "analysis/engine/links.h"

bool escapes_keys_alias(CellKey left, uint32_t left_size, CellKey right, uint32_t right_size)
{
    if (left == KEY_ANY || right == KEY_ANY || left == right)
        return true;
    if (left & right & FIELD_KEY_MARK)
        return false;
    return (left & FIELD_KEY_MARK ? left_size : left) == (right & FIELD_KEY_MARK ? right_size : right);
}

// Whatever a global leads to has escaped already, so callers need not hear of it.
bool escapes_concern_callers(const Path *path, SymId object)
{
    const SymExpr *symbol = path_symbol(path, object);
    return symbol->is_input && !symbol->is_global &&
           (symbol->kind == SYM_PARAMETER || symbol->kind == SYM_INITIAL);
}

// Whether the callers already hear that all has escaped which leads to a symbol.
static bool is_implied(const Path *path, SymId symbol)
{
    while (path_kind(path, symbol) == SYM_INITIAL) {
        symbol = path_object(path, path_symbol(path, symbol)->left);
        if (path_has_escaped(path, symbol))
            return true;
    }
    return false;
}

static bool has_room(Footprint *footprint)
{
    footprint->loses_inputs |= footprint->escapes.count + footprint->losses.count == MOST_LOSSES;
    return !footprint->loses_inputs;
}

void escapes_tell_callers(Path *path, SymId object)
{
    Footprint *footprint = &path->explorer->footprint;
    if (path_kind(path, object) != SYM_INITIAL || !escapes_concern_callers(path, object))
        return;
    if (vector_has(&footprint->escapes, object))
        return;
    if (has_room(footprint))
        vector_push(path->explorer->arena, &footprint->escapes, object);
}

void escapes_note_contents(Path *path, SymId object, CellKey key)
{
    Footprint *footprint = &path->explorer->footprint;
    if (!escapes_concern_callers(path, object) || path_has_escaped(path, object) || is_implied(path, object))
        return;
    vector_each (const LostContents, known, &footprint->losses)
        if (known->object == object && (known->key == key || known->key == KEY_ANY))
            return;
    if (has_room(footprint))
        vector_push(path->explorer->arena, &footprint->losses, (LostContents){object, key});
}

void escapes_contents(Path *path, SymId object, CellKey key)
{
    escapes_note_contents(path, object, key);
    vector_each (const Cell, cell, &path->cells)
        if (cell->object == object && escapes_keys_alias(key, cell->size, cell->key, cell->size))
            escapes_value(path, cell->value);
}

void escapes_value(Path *path, SVal value)
{
    SymId object = path_object(path, value);
    const SymExpr *symbol = path_symbol(path, object);
    if (!sval_is_symbolic(value))
        return;
    attribute_notify_loss(path, object);
    bool is_followed =
        symbol->kind == SYM_SLOT || symbol->kind == SYM_NEW || escapes_concern_callers(path, object);
    if (!is_followed || path_has_escaped(path, object))
        return;
    if (!is_implied(path, object))
        escapes_tell_callers(path, object);
    vector_push(path->explorer->arena, &path->escaped, object);
    escapes_contents(path, object, KEY_ANY);
}

void escapes_revoke(Path *path, SymId object)
{
    for (uint32_t index = path->escaped.count; index-- > 0;)
        if (path->escaped.items[index] == object)
            path->escaped.items[index] = vector_pop(&path->escaped);
}

void escapes_forget_value(Path *path, SVal value)
{
    if (sval_is_symbolic(value) && attribute_follows_links(path, path_object(path, value)))
        attribute_notify_event(path, (Event){EVENT_FORGET, value, .operand = NONE});
    escapes_value(path, value);
}

void escapes_forget_cell(Path *path, uint32_t index)
{
    Cell *cell = &path->cells.items[index];
    SVal old = cell->value;
    cell->value = sval_of(SYM_ID_UNKNOWN);
    cell->link = NULL;
    cell->key = cell->flags & CELL_FILL && sval_equal(old, sval_number(0)) ? KEY_ANY : cell->key;
    cell->flags &= ~(uint32_t)(CELL_STALE | CELL_STEPPED);
    escapes_forget_value(path, old);
}

// What the function has only read is taken to stay as it is. That is feasible, and a flag that is tested
// before and after a call then gives the same answer.
static void doubt_cell(Path *path, uint32_t index)
{
    Cell *cell = &path->cells.items[index];
    // Nor does a number change that the function has left where a parameter points.
    bool is_output =
        cell->value.symbol == SYM_ID_ZERO && !(cell->flags & CELL_FILL) && !(cell->key & FIELD_KEY_MARK) &&
        path_kind(path, cell->address.symbol) == SYM_PARAMETER && !path_has_escaped(path, cell->object);
    if (cell->flags & CELL_WRITTEN && !is_output)
        escapes_forget_cell(path, index);
    else
        cell->flags |= CELL_STALE;
}

static bool is_reachable_from_outside(const Path *path, SymId object)
{
    const SymExpr *symbol = path_symbol(path, object);
    return !path_is_private(path, object) &&
           (!symbol->is_input || symbol->is_global || path_has_escaped(path, object));
}

// A link stays until there is a reason to doubt it, but what it holds may have been seen. Code out of view
// cannot name an instance variable.
static bool outlasts_unseen_code(Path *path, Cell *cell)
{
    bool is_hidden = cell->address.offset == unit_variable_offset(cell->key) ||
                     path_kind(path, cell->object) == SYM_GLOBAL;
    if (!links_is_followed(path, cell) &&
        !(is_hidden && cell->link && attribute_follows_links(path, cell->value.symbol)))
        return false;
    cell->flags |= CELL_STALE;
    escapes_value(path, cell->value);
    return true;
}

static bool may_forget(const Path *path, const Footprint *footprint, const Cell *cell)
{
    const Slot *slot = links_slot(path, cell->object);
    if (cell->value.symbol == SYM_ID_UNKNOWN || cell->key == KEY_KEPT || (slot && slot->kind == SLOT_BLOCK))
        return false;
    if (footprint->has_unlisted &&
        (cell->flags & CELL_FILL || field_set_has(&footprint->unlisted, cell->key)))
        return true;
    if (path_is_private(path, cell->object))
        return false;
    if (footprint->forgets_all || field_set_has(&footprint->forgets, cell->key))
        return true;
    bool is_outside = is_reachable_from_outside(path, cell->object);
    return is_outside && (footprint->runs_unseen || cell->flags & CELL_FILL ||
                          field_set_has(&footprint->forgets, cell->size));
}

// Only the callers know whether a callback can reach what an argument points at. So an allocation that has
// been left there stays, unless the callee is known to write such a place.
static bool is_left_to_callers(const Path *path, const Footprint *footprint, const Cell *cell)
{
    return cell->flags & CELL_WRITTEN && path_is_private(path, path_object(path, cell->value)) &&
           escapes_concern_callers(path, cell->object) && !path_has_escaped(path, cell->object) &&
           !(footprint->has_unlisted && field_set_has(&footprint->unlisted, cell->key));
}

void escapes_apply_footprint(Path *path, const Footprint *footprint)
{
    for (uint32_t index = 0; index < path->cells.count; index++) {
        Cell *cell = &path->cells.items[index];
        if (!may_forget(path, footprint, cell) || outlasts_unseen_code(path, cell))
            continue;
        if (is_left_to_callers(path, footprint, cell))
            cell->flags |= CELL_STALE;
        else
            doubt_cell(path, index);
    }
}

void escapes_run_unseen(Path *path, bool is_own)
{
    static const Footprint library = {.runs_unseen = true};
    static const Footprint anything = {.runs_unseen = true, .forgets_all = true};
    path->explorer->footprint.runs_unseen = true;
    path->explorer->footprint.forgets_all |= is_own;
    escapes_apply_footprint(path, is_own ? &anything : &library);
}
