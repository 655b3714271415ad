#include "analysis/paths/state.h"

#include <string.h>

void state_copy(State *to, const State *from)
{
    memcpy(to, from, offsetof(State, bounds));
    memcpy(to->bounds, from->bounds, from->bound_count * sizeof *from->bounds);
    memcpy(to->cells, from->cells, from->cell_count * sizeof *from->cells);
}

void state_clear_bounds(State *state)
{
    state->bound_count = 0;
    memset(state->bounds_by_term, 0, sizeof state->bounds_by_term);
}

void state_add_bound(State *state, Bound bound)
{
    if (state->bound_count == MOST_BOUNDS) {
        memmove(state->bounds, state->bounds + 1, --state->bound_count * sizeof bound);
        for (uint32_t bucket = 0; bucket < BUCKET_COUNT; bucket++)
            state->bounds_by_term[bucket] >>= 1;
    }
    state->bounds_by_term[bound.term % BUCKET_COUNT] |= (BoundSet)1 << state->bound_count;
    state->bounds[state->bound_count++] = bound;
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
    uint32_t kept = cell_next(cells, 0);
    if (kept >= state->cell_count)
        return;
    for (uint32_t index = kept; index < state->cell_count; index++)
        if (!(cells >> index & 1))
            state->cells[kept++] = state->cells[index];
    state->cell_count = kept;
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

// The cells of a state, sorted by one of their terms.
typedef struct {
    TermId terms[MOST_CELLS];
    CellSet buckets[BUCKET_COUNT];
} CellIndex;

static void index_cell(CellIndex *sorted, uint32_t index, TermId term)
{
    sorted->terms[index] = term;
    sorted->buckets[term % BUCKET_COUNT] |= cell_bit(index);
}

// A term's cells are given out once.
static CellSet take_cells(CellIndex *sorted, TermId term)
{
    CellSet found = 0;
    CellSet *bucket = &sorted->buckets[term % BUCKET_COUNT];
    each_cell (index, *bucket)
        found |= sorted->terms[index] == term ? cell_bit(index) : 0;
    *bucket &= ~found;
    return found;
}

CellSet state_cells_from(const State *state, Value value)
{
    if (!value.base)
        return 0;
    CellIndex by_address;
    memset(by_address.buckets, 0, sizeof by_address.buckets);
    for (uint32_t index = 0; index < state->cell_count; index++)
        index_cell(&by_address, index, state->cells[index].address.base);
    CellSet found = take_cells(&by_address, value.base);
    for (CellSet pending = found; pending;) {
        TermId next = state->cells[cell_next(pending, 0)].value.base;
        CellSet fresh = next ? take_cells(&by_address, next) : 0;
        pending = (pending & (pending - 1)) | fresh;
        found |= fresh;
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

void state_reach(const State *state, const Terms *terms, Reach *reach)
{
    reach->cells = reach->count = 0;
    CellSet round = 0; // the pointers to the object, or to the terms that the round before has added
    CellIndex by_value;
    memset(by_value.buckets, 0, sizeof by_value.buckets);
    for (uint32_t index = 0; index < state->cell_count; index++) {
        Value value = state->cells[index].value;
        if (value.base && terms_is_object(terms, value))
            round |= cell_bit(index);
        else if (value.base)
            index_cell(&by_value, index, value.base);
    }
    for (uint8_t depth = 1; round; depth++) {
        CellSet next = 0;
        each_cell (index, round) {
            Value address = state->cells[index].address;
            if (!address.base || state_depth(reach, terms, address) != NONE)
                continue;
            reach->terms[reach->count] = address.base;
            reach->depths[reach->count++] = depth;
            next |= take_cells(&by_value, address.base);
        }
        reach->cells |= round;
        round = next;
    }
}
