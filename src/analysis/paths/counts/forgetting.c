// What is no longer known after a call, other than about the object. A flag that was only read is kept, since
// two tests of one around a call mostly agree, and a retain and its release may hang on them.
#include "analysis/paths/counts/counts.h"

static bool may_change(Owners *owners, const Callee *callee, PlaceKey key)
{
    vector_each (const RoutineId, body, &callee->routines) {
        const Touch *touch = owners_touch(owners, key, *body);
        if (touch && touch->changes)
            return true;
    }
    return false;
}

static CellSet writable_cells(Walk *walk, const State *state)
{
    CellSet cells = 0;
    for (uint32_t operand = 1; operand < function_at(walk->function, walk->at)->operand_count; operand++)
        if (!(program_parameter(walk->routine, walk->at, operand)->flags & DECLARED_CONST_POINTEE))
            cells |= state_cells_from(state, walk_operand(walk, operand));
    return cells;
}

void forgetting_apply(Walk *walk, State *state, const Callee *callee)
{
    Reach reach;
    state_reach(state, &walk->terms, &reach);
    CellSet writable = writable_cells(walk, state);
    CellSet others = state->cell_count ? ~reach.cells & (~(CellSet)0 >> (MOST_CELLS - state->cell_count)) : 0;
    each_cell (index, others) {
        const Cell *cell = &state->cells[index];
        const Term *base = terms_at(&walk->terms, cell->address.base);
        // The way from a __block variable to its own contents, through which the block changes them, stays.
        if (cell->is_forgotten || base->flags & TERM_IS_BLOCK || cell->value.base == cell->address.base)
            continue;
        bool is_given = writable >> index & 1;
        bool is_plain = base->kind == TERM_SLOT || !cell->key;
        if (is_plain ? is_given
                     : cell->is_written && (is_given || base->kind == TERM_GLOBAL) &&
                           (owners_field(walk->paths->owners, cell->key)->variable
                                ? may_change(walk->paths->owners, callee, cell->key)
                                : true))
            state_forget(state, cell_bit(index));
    }
}
