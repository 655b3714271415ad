// Reads and writes cells. In doubt, a store is taken to clear a holder of the object, and no other cell:
// a stale fact can only hide a path, while a stale holder would be a false alarm.
#include "analysis/paths/walk.h"

static const Term *base_of(const Walk *walk, Value value)
{
    return terms_at(&walk->terms, value.base);
}

CellSet memory_holders(const Walk *walk, const Reach *reach)
{
    CellSet holders = 0;
    each_cell (index, reach->cells) {
        const Cell *cell = &walk->state.cells[index];
        const Term *base = base_of(walk, cell->address);
        bool is_local =
            base->flags & TERM_IS_SEPARATE && !(base->flags & TERM_IS_OUTSIDE) && base->kind != TERM_NEW;
        holders |= cell->is_written && !is_local ? cell_bit(index) : 0;
    }
    return holders;
}

// Sets `value` to the address that a constant variable holds, if it holds one there.
static bool load_constant(Walk *walk, Value address, Value *value)
{
    const Program *program = &walk->paths->facts->program;
    const Term *base = base_of(walk, address);
    const Entity *entity = base->kind == TERM_GLOBAL ? program_entity(program, base->id) : NULL;
    if (!entity || !entity->symbol || !entity->symbol->is_constant || entity->is_ambiguous)
        return false;
    Initializers initializers = program_initializers(program, base->id);
    vector_each (const Initializer, initializer, &initializers) {
        if (initializer->offset == address.offset) {
            *value =
                value_plus(walk_global(walk, program->entities_by_symbol[entity->unit][initializer->target]),
                           initializer->addend);
            return true;
        }
    }
    return false;
}

static bool overlaps(const Cell *cell, Value address, int64_t size)
{
    return cell->address.base == address.base && cell->address.offset != ANYWHERE &&
           address.offset != ANYWHERE && wrapping_subtract(cell->address.offset, address.offset) < size &&
           wrapping_subtract(address.offset, cell->address.offset) < cell->size;
}

static bool is_zeroed(const State *state, Value address)
{
    bool is_in_fill = false;
    for (const Cell *cell = state->cells; cell < state->cells + state->cell_count; cell++) {
        if (overlaps(cell, address, 1) && !cell->is_fill)
            return false;
        is_in_fill |= overlaps(cell, address, 1);
    }
    return is_in_fill;
}

Value memory_load(Walk *walk, State *state, Value address, uint32_t size, PlaceKey key)
{
    Term read = {.kind = TERM_LOADED, .id = size, .key = key, .origin = walk->at, .left = address};
    Value value;
    if (load_constant(walk, address, &value))
        return value;
    if (address.offset == ANYWHERE)
        return terms_fresh(&walk->terms, read);
    uint32_t index = state_find(state, address);
    if (index == NONE) {
        read.kind = TERM_INITIAL;
        value = is_zeroed(state, address) ? value_number(0) : terms_shared(&walk->terms, read);
        state_add(state, &walk->terms, (Cell){.address = address, .value = value, .size = size, .key = key});
        return value;
    }
    Cell *cell = &state->cells[index];
    if (cell->is_forgotten) {
        *cell = (Cell){.address = address,
                       .value = terms_fresh(&walk->terms, read),
                       .size = size,
                       .key = key,
                       .was_written = cell->was_written};
    }
    return cell->size == size ? cell->value : terms_fresh(&walk->terms, read);
}

static bool is_only_named(const Walk *walk, Value address)
{
    return base_of(walk, address)->kind == TERM_GLOBAL &&
           !accesses_is_pointed_at(walk->paths->accesses, base_of(walk, address)->id);
}

static bool may_be_same_object(const Walk *walk, Value left, Value right)
{
    uint8_t first = base_of(walk, left)->flags;
    uint8_t second = base_of(walk, right)->flags;
    bool is_fresh_and_old = (first & TERM_IS_SEPARATE && second & ~first & TERM_IS_OUTSIDE) ||
                            (second & TERM_IS_SEPARATE && first & ~second & TERM_IS_OUTSIDE);
    return left.base == right.base || !(first & second & TERM_IS_SEPARATE || is_fresh_and_old ||
                                        is_only_named(walk, left) || is_only_named(walk, right));
}

// `*node->previous = node->next` takes a node off a list, wherever on it the node has got to.
static bool is_unlinking(const Walk *walk, const Cell *store)
{
    bool is_bare =
        !store->key && !store->is_integer && !(base_of(walk, store->address)->flags & TERM_IS_SEPARATE);
    return is_bare && walk->object_kind != OBJECT_PARAMETER &&
           (terms_at(&walk->terms, terms_root(&walk->terms, store->address.base))->kind == TERM_OBJECT ||
            terms_at(&walk->terms, terms_root(&walk->terms, store->value.base))->kind == TERM_OBJECT);
}

static bool may_replace(const Walk *walk, const Cell *store, const Cell *holder)
{
    if (holder->keep || store->size < holder->size)
        return false;
    if (store->address.base != holder->address.base)
        return (store->key && store->key == holder->key &&
                may_be_same_object(walk, store->address, holder->address)) ||
               is_unlinking(walk, store);
    if (store->element.base && store->element.base == holder->element.base &&
        store->element.offset != holder->element.offset)
        return false;
    bool is_vague = store->address.offset == ANYWHERE || holder->address.offset == ANYWHERE;
    return is_vague && (store->key == holder->key || !store->key || !holder->key);
}

void memory_store(Walk *walk, State *state, Cell cell)
{
    Reach reach;
    state_reach(state, &walk->terms, &reach);
    bool holds_object = state_depth(&reach, &walk->terms, cell.value) != NONE;
    CellSet replaced = 0;
    CellSet doubted = 0;
    for (uint32_t index = 0; index < state->cell_count; index++) {
        const Cell *other = &state->cells[index];
        bool leads = reach.cells >> index & 1;
        bool is_in_zeros = other->address.base == cell.address.base && cell.address.offset == ANYWHERE;
        if (other->is_fill ? is_in_zeros : overlaps(other, cell.address, cell.size))
            replaced |= cell_bit(index);
        else if (leads && other->is_written && !holds_object && !cell.keep && may_replace(walk, &cell, other))
            doubted |= cell_bit(index);
    }
    state_forget(state, doubted);
    state_remove(state, replaced);
    cell.is_written = cell.was_written = true;
    if (cell.address.base && (cell.address.offset != ANYWHERE || holds_object))
        state_add(state, &walk->terms, cell);
    if (holds_object)
        state->turn_count = 0;
}

CellSet memory_cells_within(const State *state, Value address, int64_t size)
{
    CellSet cells = 0;
    for (uint32_t index = 0; index < state->cell_count; index++)
        cells |= overlaps(&state->cells[index], address, size) ? cell_bit(index) : 0;
    return cells;
}

void memory_clear(Walk *walk, Value address, Value size)
{
    State *state = &walk->state;
    CellSet cells = state_cells_in(state, address.base);
    each_cell (index, cells) {
        const Cell *cell = &state->cells[index];
        bool is_vague = address.offset == ANYWHERE || cell->address.offset == ANYWHERE;
        // Bytes that go into one field's array leave the other fields alone.
        FieldKey field = function_at(walk->function, walk->at)->field;
        bool is_other_field = field && cell->key && cell->key != field && (size.base || is_vague);
        if (!is_other_field && (is_vague || overlaps(cell, address, size.base ? INT64_MAX : size.offset)))
            state_forget(state, cell_bit(index));
    }
}

void memory_copy(Walk *walk, Value to, Value from, Value size, uint32_t operand)
{
    Cell copied[MOST_CELLS];
    uint32_t count = 0;
    for (uint32_t index = 0; index < walk->state.cell_count; index++) {
        const Cell *cell = &walk->state.cells[index];
        // With a size that is unknown, only the start is certain to be copied.
        if (!cell->is_forgotten && !cell->is_fill && overlaps(cell, from, size.base ? 1 : size.offset) &&
            cell->address.offset >= from.offset)
            copied[count++] = *cell;
    }
    memory_clear(walk, to, size);
    PlaceKey counter =
        counters_of_address(walk, operand == 1 ? function_operand(walk->function, walk->at, 0)
                                               : function_operand(walk->function, walk->at, 1));
    for (const Cell *cell = copied; cell < copied + count; cell++) {
        PlaceKey key = cell->key & FIELD_KEY_MARK || base_of(walk, to)->kind != TERM_GLOBAL
                           ? cell->key
                           : accesses_variable_key(base_of(walk, to)->id);
        memory_store(walk, &walk->state,
                     (Cell){.address = value_plus(to, wrapping_subtract(cell->address.offset, from.offset)),
                            .value = cell->value,
                            .size = cell->size,
                            .key = key,
                            .counter = counter,
                            .is_integer = cell->is_integer,
                            .trace = walk_trace(walk, operand)});
    }
}
