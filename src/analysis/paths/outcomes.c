// Collects the ends of a walk's paths into a few outcomes, and copies those out of the walk.
#include "analysis/paths/walk.h"

enum { MOST_OUTCOMES = 24, MOST_RESULT_CLASSES = 12, MOST_SIDE_CELLS = 16 };

// The routine's own stack ends with it, except for what has moved to the heap with a block.
static void remove_frame(const Walk *walk, State *state)
{
    CellSet gone = 0;
    for (uint32_t index = 0; index < state->cell_count; index++) {
        const Term *base = terms_at(&walk->terms, state->cells[index].address.base);
        bool is_own_object =
            base->kind == TERM_OBJECT && !walk->is_summary && walk->object_kind != OBJECT_PARAMETER;
        gone |= (base->kind == TERM_SLOT && !(base->flags & TERM_IS_MOVABLE)) || is_own_object
                    ? cell_bit(index)
                    : 0;
    }
    state_remove(state, gone);
}

static Range hull(Range left, Range right)
{
    return (Range){left.low < right.low ? left.low : right.low,
                   left.high > right.high ? left.high : right.high};
}

static void merge_bounds(const Walk *walk, State *merged, const State *other)
{
    uint32_t count = merged->bound_count;
    // Those that are kept move down, and never over one that is still to be read.
    state_clear_bounds(merged);
    for (uint32_t index = 0; index < count; index++) {
        Bound bound = merged->bounds[index];
        Value value = {bound.term, 0};
        if (!bound.is_hole)
            bound.range = hull(bound.range, bounds_range(other, &walk->terms, value));
        if (bound.is_hole ? bounds_is_within(other, &walk->terms, value, bound.range) == TRUTH_FALSE
                          : bound.range.low != INT64_MIN || bound.range.high != INT64_MAX)
            state_add_bound(merged, bound);
    }
}

// Keeps what holds in both states. They agree about the object, so the first one's holders stand for both.
static void merge(Walk *walk, State *merged, const State *other)
{
    Reach reach;
    state_reach(merged, &walk->terms, &reach);
    Value result = merged->results[0];
    Range range = hull(bounds_range(merged, &walk->terms, result),
                       bounds_range(other, &walk->terms, other->results[0]));
    bool is_nonzero = bounds_is_within(merged, &walk->terms, result, RANGE_ZERO) == TRUTH_FALSE &&
                      bounds_is_within(other, &walk->terms, other->results[0], RANGE_ZERO) == TRUTH_FALSE;
    merge_bounds(walk, merged, other);
    for (uint32_t part = 0; part < MOST_RESULTS; part++)
        if (!value_equal(merged->results[part], other->results[part]) &&
            state_depth(&reach, &walk->terms, merged->results[part]) == NONE)
            merged->results[part] = walk_fresh(walk, TERM_UNKNOWN, 0);
    bounds_assume(merged, &walk->terms, merged->results[0], range, false);
    if (is_nonzero)
        bounds_assume(merged, &walk->terms, merged->results[0], RANGE_ZERO, true);
    for (uint32_t index = 0; index < merged->cell_count; index++) {
        uint32_t twin = state_find(other, merged->cells[index].address);
        if (twin == NONE || !value_equal(other->cells[twin].value, merged->cells[index].value))
            state_forget(merged, cell_bit(index) & ~reach.cells);
    }
}

static void classify(const Walk *walk, OpenOutcome *outcome)
{
    const State *state = &outcome->state;
    Reach reach;
    state_reach(state, &walk->terms, &reach);
    outcome->kinship = outcome->ending == ENDING_RETURN
                           ? joins_kinship(walk, state, reach.cells)
                           : map_pair(outcome->ending, outcome->trace.point.value);
    for (uint32_t part = 0; outcome->ending == ENDING_RETURN && part < MOST_RESULTS; part++)
        if (state_depth(&reach, &walk->terms, state->results[part]) != NONE)
            outcome->kinship += joins_hash(walk, state, state->results[part]) * (2 * part + 1) +
                                (walk->is_summary ? 0 : outcome->trace.point.value);
    outcome->kinship += tally_key(&state->tally) * (uint64_t)0x9e3779b97f4a7c15U;
    // A caller tells success from failure by the result, so each number that is returned has its own outcome.
    bool is_telling = outcome->ending == ENDING_RETURN && !state->results[0].base &&
                      walk->outcomes.count < MOST_RESULT_CLASSES;
    outcome->result_class = is_telling ? joins_hash(walk, state, state->results[0]) : 0;
}

void outcomes_add(Walk *walk, const State *state, Ending ending, Trace trace)
{
    if (walk->object_kind == OBJECT_COUNTED && !counts_end(walk, state, ending))
        return;
    vector_reserve(walk->arena, &walk->outcomes, 1);
    OpenOutcome *added = &walk->outcomes.items[walk->outcomes.count];
    added->ending = ending;
    added->trace = trace;
    state_copy(&added->state, state);
    if (ending == ENDING_RETURN)
        remove_frame(walk, &added->state);
    classify(walk, added);
    if (!added->kinship && !walk->is_summary)
        return;
    vector_each (OpenOutcome, outcome, &walk->outcomes) {
        if (outcome->kinship == added->kinship && outcome->result_class == added->result_class) {
            merge(walk, &outcome->state, &added->state);
            return;
        }
    }
    // To leave out a way to keep the object only hides it. A way to drop it must still count.
    if (walk->outcomes.count < MOST_OUTCOMES)
        walk->outcomes.count++;
    else if (walk->object_kind == OBJECT_COUNTED)
        walk->is_untracked = true;
    else if (ending == ENDING_RETURN)
        walk->changed_entries |= ~state_entries(&added->state);
}

void outcomes_add_indifferent(Walk *walk)
{
    State *state = &walk->state;
    CellSet own = 0;
    for (uint32_t index = 0; index < state->cell_count; index++)
        own |= state->cells[index].entry ? 0 : cell_bit(index);
    state_forget(state, own);
    for (uint32_t part = 0; part < MOST_RESULTS; part++)
        state->results[part] = walk_fresh(walk, TERM_UNKNOWN, 0);
    outcomes_add(walk, state, ENDING_RETURN, walk_trace(walk, 0));
}

typedef struct {
    Walk *walk;
    const State *state;
    Terms *terms;
    Map copies;
} Export;

// What was read from outside is no longer reached from there once the link to it has been written over.
static bool is_detached(const Export *export, TermId id)
{
    const Term *term = terms_at(&export->walk->terms, id);
    uint32_t link = state_find(export->state, term->left);
    return link != NONE && export->state->cells[link].was_written &&
           export->state->cells[link].value.base != id;
}

static Value export_value(Export *export, Value value)
{
    Term term = *terms_at(&export->walk->terms, value.base);
    if (term.kind == TERM_NUMBER)
        return value;
    if (term.kind == TERM_OBJECT)
        return (Value){value.base == export->state->object ? TERM_ID_OBJECT : TERM_ID_ENDED_OBJECT,
                       value.offset};
    TermId copy = map_get(&export->copies, value.base);
    if (copy == NONE) {
        term.left = export_value(export, term.left);
        term.right = export_value(export, term.right);
        bool is_read = term.kind == TERM_INITIAL || term.kind == TERM_LOADED;
        term.flags &= (uint8_t)~(is_read ? TERM_IS_OUTSIDE : 0);
        copy = *map_at(export->walk->arena, &export->copies, value.base) =
            terms_fresh(export->terms, term).base;
        if (term.kind == TERM_INITIAL && is_detached(export, value.base))
            export->terms->list.items[copy].flags &= (uint8_t)~TERM_IS_OUTSIDE;
    }
    return (Value){copy, value.offset};
}

static void export_cells(Export *export, State *copy)
{
    const State *state = export->state;
    Reach reach;
    state_reach(state, &export->walk->terms, &reach);
    uint32_t side_count = 0;
    for (uint32_t index = 0; index < state->cell_count; index++) {
        Cell cell = state->cells[index];
        bool is_of_block = terms_at(&export->walk->terms, cell.address.base)->flags & TERM_IS_BLOCK;
        bool is_side_effect =
            cell.is_written && (is_of_block || terms_is_callers(&export->walk->terms, cell.address.base));
        if (!(reach.cells >> index & 1 ? cell.is_written || cell.entry
                                       : is_side_effect && side_count++ < MOST_SIDE_CELLS))
            continue;
        cell.address = export_value(export, cell.address);
        cell.value = export_value(export, cell.value);
        cell.last_load = 0;
        cell.element = value_number(0);
        copy->cells[copy->cell_count++] = cell;
    }
}

static const Outcome *export_outcome(Walk *walk, const OpenOutcome *open)
{
    Arena *arena = walk->paths->arena;
    const State *state = &open->state;
    Outcome *outcome = arena_new(walk->arena, Outcome);
    outcome->ending = open->ending;
    outcome->trace = open->trace;
    outcome->terms = terms_start(walk->arena, terms_at(&walk->terms, TERM_ID_OBJECT)->flags);
    Export export = {walk, state, &outcome->terms, {0}};
    State *copy = &outcome->state;
    state_copy(copy, state);
    copy->object = TERM_ID_OBJECT;
    copy->cell_count = 0;
    state_clear_bounds(copy);
    for (uint32_t part = 0; part < MOST_RESULTS; part++)
        copy->results[part] =
            open->ending == ENDING_RETURN ? export_value(&export, state->results[part]) : value_number(0);
    if (open->ending == ENDING_RETURN)
        export_cells(&export, copy);
    for (uint32_t index = 0; index < state->bound_count; index++) {
        Bound bound = state->bounds[index];
        if (!terms_is_callers(&walk->terms, bound.term) && map_get(&export.copies, bound.term) == NONE)
            continue;
        bound.term = export_value(&export, (Value){bound.term, 0}).base;
        state_add_bound(copy, bound);
    }
    // It is never changed again, so it needs no room to grow.
    outcome->terms.list.items =
        arena_copy(arena, outcome->terms.list.items, outcome->terms.list.count, sizeof(Term));
    return arena_copy(arena, outcome, 1, offsetof(Outcome, state.cells) + copy->cell_count * sizeof(Cell));
}

Outcomes outcomes_close(Walk *walk)
{
    Outcomes outcomes = {.changed_entries = walk->changed_entries};
    vector_each (const OpenOutcome, open, &walk->outcomes) {
        const Outcome *outcome = export_outcome(walk, open);
        vector_push(walk->paths->arena, &outcomes.list, outcome);
    }
    return outcomes;
}
