#include "analysis/paths/state.h"

#include <string.h>

void state_copy(State *to, const State *from)
{
    memcpy(to, from, offsetof(State, bounds));
    memcpy(to->bounds, from->bounds, from->bound_count * sizeof *from->bounds);
    memcpy(to->cells, from->cells, from->cell_count * sizeof *from->cells);
}

uint32_t state_find(const State *state, Value address)
{
    for (uint32_t index = 0; address.offset != ANYWHERE && index < state->cell_count; index++)
        if (value_equal(state->cells[index].address, address) && !state->cells[index].is_fill)
            return index;
    return NONE;
}

// What has been forgotten goes first; what the object itself holds, such as its links in a list, goes late.
static uint32_t least_useful_cell(const State *state, const Terms *terms)
{
    Reach reach;
    state_reach(state, terms, &reach);
    uint32_t least = 0;
    uint32_t least_worth = NONE;
    for (uint32_t index = 0; index < state->cell_count; index++) {
        const Cell *cell = &state->cells[index];
        uint32_t worth = reach.cells >> index & 1                                     ? 3
                         : cell->is_forgotten                                         ? 0
                         : terms_is_object(terms, cell->address) && !cell->is_integer ? 2
                                                                                      : 1;
        if (worth < least_worth) {
            least = index;
            least_worth = worth;
        }
    }
    return least;
}

uint32_t state_add(State *state, const Terms *terms, Cell cell)
{
    if (state->cell_count == MOST_CELLS) {
        uint32_t least = least_useful_cell(state, terms);
        CellSet gone = cell_bit(least);
        state_forget(state, gone);
        // Zeros that the cell covered must not show again.
        for (uint32_t index = 0; index < MOST_CELLS; index++)
            gone |= state->cells[index].is_fill &&
                            state->cells[index].address.base == state->cells[least].address.base
                        ? cell_bit(index)
                        : 0;
        state_remove(state, gone);
    }
    state->cells[state->cell_count] = cell;
    return state->cell_count++;
}

void state_remove(State *state, CellSet cells)
{
    uint32_t kept = 0;
    for (uint32_t index = 0; cells && index < state->cell_count; index++)
        if (!(cells >> index & 1))
            state->cells[kept++] = state->cells[index];
    state->cell_count = cells ? kept : state->cell_count;
}

void state_forget(State *state, CellSet cells)
{
    each_cell (index, cells) {
        Cell *cell = &state->cells[index];
        if (state->tally.flags && value_equal(cell->value, (Value){TERM_ID_OBJECT, 0}))
            state->tally.flags |= cell->keep ? TALLY_SHARED : TALLY_UNTRACKED;
        Value address = cell->is_fill ? value_plus(cell->address, ANYWHERE) : cell->address;
        *cell = (Cell){.address = address,
                       .size = cell->size,
                       .key = cell->key,
                       .was_written = cell->was_written,
                       .is_forgotten = true};
    }
}

CellSet state_cells_in(const State *state, TermId base)
{
    CellSet cells = 0;
    for (uint32_t index = 0; index < state->cell_count; index++)
        cells |= state->cells[index].address.base == base ? cell_bit(index) : 0;
    return cells;
}

CellSet state_cells_from(const State *state, Value value)
{
    CellSet found = value.base ? state_cells_in(state, value.base) : 0;
    for (CellSet followed = 0; followed != found;) {
        CellSet fresh = found & ~followed;
        followed = found;
        each_cell (index, fresh)
            found |=
                state->cells[index].value.base ? state_cells_in(state, state->cells[index].value.base) : 0;
    }
    return found;
}

CellSet state_entries(const State *state)
{
    CellSet entries = 0;
    for (uint32_t index = 0; index < state->cell_count; index++)
        entries |= state->cells[index].entry ? cell_bit(state->cells[index].entry - 1U) : 0;
    return entries;
}

uint32_t state_depth(const Reach *reach, const Terms *terms, Value value)
{
    if (terms_is_object(terms, value))
        return 0;
    for (uint32_t index = 0; index < reach->count; index++)
        if (reach->terms[index] == value.base)
            return reach->depths[index];
    return NONE;
}

static bool is_among(const TermId *terms, uint32_t first, uint32_t end, TermId wanted)
{
    while (first < end && terms[first] != wanted)
        first++;
    return first < end;
}

void state_reach(const State *state, const Terms *terms, Reach *reach)
{
    reach->cells = reach->count = 0;
    uint8_t pointers[MOST_CELLS]; // the cells that may yet lead to the object
    uint32_t pointer_count = 0;
    for (uint32_t index = 0; index < state->cell_count; index++)
        if (state->cells[index].value.base)
            pointers[pointer_count++] = (uint8_t)index;
    // Each round looks for pointers to the terms that the round before has added.
    for (uint32_t depth = 0, first = 0, end = 0; !depth || first < end;
         depth++, first = end, end = reach->count) {
        for (uint32_t position = 0; position < pointer_count; position++) {
            const Cell *cell = &state->cells[pointers[position]];
            if (depth ? !is_among(reach->terms, first, end, cell->value.base)
                      : !terms_is_object(terms, cell->value))
                continue;
            reach->cells |= cell_bit(pointers[position]);
            if (cell->address.base && state_depth(reach, terms, cell->address) == NONE) {
                reach->terms[reach->count] = cell->address.base;
                reach->depths[reach->count++] = (uint8_t)(depth + 1);
            }
        }
    }
}
