// Where paths meet, those that agree about the object are kin. A path goes on only if it lacks a fact that
// all its earlier kin had, so branches that do not concern the object cost next to nothing.
#include "analysis/paths/walk.h"

#include <string.h>

enum { MOST_FACTS = 256 };

typedef struct {
    uint32_t count;
    BoundSet excluding[BUCKET_COUNT]; // the bounds that rule something out of a term, by its low bits
    uint64_t items[MOST_FACTS];
} Known;

struct Join {
    VECTOR(uint64_t) common; // the facts that all paths so far have had
    VECTOR(uint64_t) spares; // the sums of the facts of the first path, and of the spare ones
};

static uint64_t mix(uint64_t hash, uint64_t more)
{
    hash = (hash ^ more) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 29;
}

uint64_t joins_hash(const Walk *walk, const State *state, Value value)
{
    const Term *term = terms_at(&walk->terms, value.base);
    if (term->kind == TERM_OBJECT)
        return mix(1, value.base == state->object);
    return mix(mix(term->kind, map_pair(term->id, term->origin)), value.base ? 0 : (uint64_t)value.offset);
}

uint64_t joins_kinship(const Walk *walk, const State *state, CellSet cells)
{
    uint64_t hashes[MOST_CELLS];
    uint32_t count = 0;
    uint64_t kinship = 0;
    // Each kind of cell counts once, so that a loop which adds one holder after another comes to rest.
    each_cell (index, cells) {
        const Cell *cell = &state->cells[index];
        hashes[count] = mix(
            mix(joins_hash(walk, state, cell->address), joins_hash(walk, state, cell->value)),
            map_pair(cell->entry ? cell->entry : cell->key, cell->entry ? NONE : cell->trace.point.value));
        uint32_t first = 0;
        while (hashes[first] != hashes[count])
            first++;
        kinship += first == count && cell->is_written ? hashes[count++] : 0;
    }
    return kinship;
}

static void add_fact(Known *known, uint64_t subject, Range range)
{
    if (known->count < MOST_FACTS)
        known->items[known->count++] = mix(mix(subject, (uint64_t)range.low), (uint64_t)range.high);
}

static void start_facts(const Walk *walk, Known *known)
{
    known->count = 0;
    memset(known->excluding, 0, sizeof known->excluding);
    for (uint32_t index = 0; index < walk->state.bound_count; index++) {
        const Bound *bound = &walk->state.bounds[index];
        const Term *term = terms_at(&walk->terms, bound->term);
        known->excluding[bound->term % BUCKET_COUNT] |= (BoundSet)bound->is_hole << index;
        known->excluding[term->left.base % BUCKET_COUNT] |= (BoundSet)(term->kind == TERM_COMPUTED) << index;
    }
}

static void add_facts(const Walk *walk, Known *known, uint64_t place, Value value)
{
    const State *state = &walk->state;
    Range range = bounds_range(state, &walk->terms, value);
    if (range.low != INT64_MIN || range.high != INT64_MAX ||
        terms_at(&walk->terms, value.base)->kind == TERM_GLOBAL)
        add_fact(known, mix(place, joins_hash(walk, state, value)), range);
    if (value.base && terms_at(&walk->terms, value.base)->flags & TERM_IS_NONNULL)
        add_fact(known, place, RANGE_ZERO);
    // What has been ruled out of the value, or of some of its bits, closes branches too.
    if (!value.base)
        return;
    each_bound (index, known->excluding[value.base % BUCKET_COUNT]) {
        const Bound *bound = &state->bounds[index];
        const Term *term = terms_at(&walk->terms, bound->term);
        if (bound->term == value.base && bound->is_hole)
            add_fact(known, place, bound->range);
        else if (term->kind == TERM_COMPUTED && term->left.base == value.base && !term->right.base)
            add_fact(known, mix(mix(place, bound->is_hole), (uint64_t)term->right.offset), bound->range);
    }
}

static void add_cell_facts(const Walk *walk, Known *known, BlockId block, CellSet ignored)
{
    for (uint32_t index = 0; index < walk->state.cell_count; index++) {
        const Cell *cell = &walk->state.cells[index];
        BlockId last = map_get(&walk->flow->last_loads, cell->key);
        if (!(ignored >> index & 1) && !cell->is_forgotten && last != NONE &&
            last >= walk->flow->earliest[block])
            add_facts(walk, known,
                      mix(joins_hash(walk, &walk->state, cell->address), (uint64_t)cell->address.offset),
                      cell->value);
    }
}

static bool has_fact(const Known *known, uint64_t fact)
{
    for (uint32_t index = 0; index < known->count; index++)
        if (known->items[index] == fact)
            return true;
    return false;
}

// A bug may need two facts together that were each seen alone, so a few more paths go on regardless.
static bool takes_spare(Walk *walk, Join *join, const Known *known)
{
    uint64_t sum = 0;
    for (uint32_t index = 0; index < known->count; index++)
        sum += known->items[index];
    if (join->spares.count > walk->spare_paths)
        return false;
    vector_each (const uint64_t, spare, &join->spares)
        if (*spare == sum)
            return false;
    vector_push(walk->arena, &join->spares, sum);
    return true;
}

static bool adds_to(Walk *walk, uint64_t kinship, const Known *known)
{
    uint32_t *index = map_at(walk->arena, &walk->join_indices, kinship);
    if (*index == NONE) {
        Join *first = arena_new(walk->arena, Join);
        first->common.items = arena_copy(walk->arena, known->items, known->count, sizeof *known->items);
        first->common.count = known->count;
        *index = vector_push(walk->arena, &walk->joins, first);
    }
    Join *join = walk->joins.items[*index];
    uint32_t before = join->common.count;
    join->common.count = 0;
    for (uint32_t fact = 0; fact < before; fact++)
        if (has_fact(known, join->common.items[fact]))
            join->common.items[join->common.count++] = join->common.items[fact];
    return join->common.count < before || takes_spare(walk, join, known);
}

// For a path on which nothing has the object.
static bool may_meet_object(Walk *walk, BlockId block)
{
    if (walk->is_summary)
        outcomes_add_indifferent(walk);
    return !walk->is_summary && walk->leads_to_source[block];
}

bool joins_is_new(Walk *walk, BlockId block)
{
    Reach reach;
    state_reach(&walk->state, &walk->terms, &reach);
    uint64_t kinship = joins_kinship(walk, &walk->state, reach.cells);
    Known known;
    start_facts(walk, &known);
    vector_each (const ValueId, id, &walk->flow->live[block]) {
        Value value = walk->values[*id];
        if (state_depth(&reach, &walk->terms, value) != NONE)
            kinship += mix(*id, joins_hash(walk, &walk->state, value));
        else
            add_facts(walk, &known, *id, value);
    }
    if (walk->object_kind == OBJECT_COUNTED ? !counts_join(walk, block, &kinship)
                                            : !kinship && !may_meet_object(walk, block))
        return false;
    add_cell_facts(walk, &known, block, reach.cells);
    return adds_to(walk, mix(kinship, block), &known);
}
