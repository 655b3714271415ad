// What the instructions other than calls, and the joins and ends of paths, mean for a counted object.
#include "analysis/paths/counts/counts.h"

bool counts_use(Walk *walk, Value address)
{
    return deeds_use(walk, address, 0);
}

static bool has_object_in(const State *state, Value address)
{
    CellSet cells = address.base ? state_cells_in(state, address.base) : 0;
    each_cell (index, cells)
        if (value_equal(state->cells[index].value, THE_OBJECT) && !state->cells[index].keep)
            return true;
    return false;
}

static bool has_object_operand(Walk *walk)
{
    for (uint32_t index = 0; index < function_at(walk->function, walk->at)->operand_count; index++)
        if (value_equal(walk_operand(walk, index), THE_OBJECT))
            return true;
    return false;
}

static bool observe_store(Walk *walk, const Instruction *store)
{
    Value address = walk_operand(walk, 0);
    bool is_object = value_equal(walk_operand(walk, 1), THE_OBJECT);
    uint32_t index = state_find(&walk->state, address);
    if (!is_object && index != NONE && walk->state.cells[index].key &&
        value_equal(walk->state.cells[index].value, THE_OBJECT))
        deeds_add(walk, &walk->state, DEED_REPLACE, 0);
    int64_t offset = 0;
    bool is_element = function_at(walk->function,
                                  function_strip_offsets(
                                      walk->function, function_operand(walk->function, walk->at, 0), &offset))
                          ->op == OP_INDEX;
    return !is_object ||
           (!is_element && address.base && address.offset != ANYWHERE && !(store->flags & IS_ATOMIC));
}

// Whether the walk will still know every place that has the object after the instruction at hand.
static bool can_follow(Walk *walk, const Instruction *instruction)
{
    Op op = (Op)instruction->op;
    if (op == OP_STORE)
        return observe_store(walk, instruction);
    if (op == OP_COPY)
        return !has_object_in(&walk->state, walk_operand(walk, 1));
    if (op == OP_LOAD) {
        Value address = walk_operand(walk, 0);
        bool is_variable = owners_field(walk->paths->owners, instruction->field)->variable;
        return address.offset != ANYWHERE || is_variable || !has_object_in(&walk->state, address);
    }
    return !(op == OP_OPAQUE || op == OP_ARITHMETIC || (op == OP_OFFSET && instruction->number < 0)) ||
           !has_object_operand(walk);
}

static bool is_in_field(const Walk *walk)
{
    for (const Cell *cell = walk->state.cells; cell < walk->state.cells + walk->state.cell_count; cell++)
        if (value_equal(cell->value, THE_OBJECT) && cell->key &&
            terms_at(&walk->terms, cell->address.base)->kind != TERM_SLOT)
            return true;
    return false;
}

bool counts_observe(Walk *walk, bool *is_done)
{
    const Instruction *instruction = function_at(walk->function, walk->at);
    uint16_t flags = walk->state.tally.flags;
    if (!(flags & TALLY_BORN)) {
        *is_done = instruction->op == OP_LOAD && births_at_load(walk);
        return true;
    }
    // A loop is about to make another object, and nothing is left that could release this one.
    if (flags & TALLY_OUT_OF_REACH && walk->at == walk->source) {
        walk->state.results[0] = value_number(0);
        outcomes_add(walk, &walk->state, ENDING_RETURN, walk_trace(walk, 0));
        return false;
    }
    // Whether a field is emptied between two turns mostly hangs on state that the walk knows nothing of.
    if (walk->at == walk->source && instruction->op != OP_PARAMETER && is_in_field(walk))
        return deeds_lose_track(walk);
    return (!(flags & TALLY_UNTRACKED) && can_follow(walk, instruction)) || deeds_lose_track(walk);
}

// With a reference left over, a path goes on to show that it returns, and does not abort.
bool counts_join(Walk *walk, BlockId block, uint64_t *kinship)
{
    Tally *tally = &walk->state.tally;
    if (tally->flags & TALLY_UNTRACKED)
        return deeds_lose_track(walk);
    if (!(tally->flags & TALLY_BORN))
        return walk->leads_to_source[block];
    if (!*kinship && walk->census) {
        tally->flags |= TALLY_OUT_OF_REACH;
        if (tally->owned >= 0 && tally->owned <= walk->census->source.is_lenient) {
            verdicts_note_balance(walk->census, tally);
            return false;
        }
    }
    *kinship += tally_key(tally) * (uint64_t)0xff51afd7ed558ccdU;
    return true;
}

// A handler shows that its author expects an exception, though hardly from the library's simplest calls.
static bool may_throw(const Walk *walk)
{
    ValueId call = walk->at;
    while (call > 0 && !walk->routine->callees[call])
        call--;
    const Callee *callee = walk->routine->callees[call];
    return callee && !callee->contract && !(function_at(walk->function, call)->flags & IS_IMPLICIT) &&
           call != walk->source && !conventions_is_initialization(walk->paths->facts, walk->routine, call);
}

bool counts_takes_edge(Walk *walk, State *state, bool is_thrown)
{
    bool is_throwing = state->tally.flags & TALLY_THROWING;
    if (!is_thrown)
        return !is_throwing;
    if (!is_throwing && (walk->is_summary || !may_throw(walk)))
        return false;
    state->tally.flags &= (uint16_t)~TALLY_THROWING;
    if (state->tally.flags & TALLY_BORN)
        deeds_add(walk, state, DEED_THROW, 0);
    return true;
}

void counts_return(Walk *walk, State *state, const Tally *after, uint32_t operand)
{
    Tally before = walk->state.tally;
    state->tally = *after;
    state->tally.deeds = before.deeds;
    state->tally.pooled_at = before.flags & TALLY_POOLED ? before.pooled_at : walk->terms.list.count;
    if (after->deeds) {
        deeds_add(walk, state, DEED_CALL, operand);
        ((Deed *)state->tally.deeds)->inner = after->deeds;
    }
    forgetting_apply(walk, state, walk->routine->callees[walk->at]);
}

static int count_holders(const State *state, bool only_new)
{
    int count = 0;
    for (const Cell *cell = state->cells; cell < state->cells + state->cell_count; cell++)
        count += value_equal(cell->value, THE_OBJECT) && !cell->keep && !(only_new && cell->entry);
    return count;
}

bool counts_end(Walk *walk, const State *state, Ending ending)
{
    if (state->tally.flags & TALLY_UNTRACKED)
        return deeds_lose_track(walk);
    if (walk->census && state->tally.flags & TALLY_BORN)
        verdicts_judge(walk, state, ending);
    if (walk->census)
        return false;
    // A callee that keeps a reference to itself, for some later event, is not its caller's concern.
    int placed = count_holders(state, true) + value_equal(state->results[0], THE_OBJECT);
    return ending != ENDING_RETURN || state->tally.owned <= walk->owned_on_entry + placed ||
           deeds_lose_track(walk);
}

static bool can_be_told_apart(const Outcome *left, const Outcome *right)
{
    Range first = bounds_range(&left->state, &left->terms, left->state.results[0]);
    Range second = bounds_range(&right->state, &right->terms, right->state.results[0]);
    if (bounds_is_within(&left->state, &left->terms, left->state.results[0], second) == TRUTH_FALSE ||
        bounds_is_within(&right->state, &right->terms, right->state.results[0], first) == TRUTH_FALSE)
        return true;
    for (const Bound *bound = left->state.bounds; bound < left->state.bounds + left->state.bound_count;
         bound++)
        if (terms_is_callers(&left->terms, bound->term) && right->state.bound_count)
            return true;
    return false;
}

// A callee that takes the reference only sometimes has some way to tell its callers, which the walk has
// missed.
bool counts_are_erratic(const Outcomes *outcomes)
{
    vector_each (const Outcome *const, left, &outcomes->list) {
        for (const Outcome *const *right = outcomes->list.items; right < left; right++) {
            const State *first = &(*left)->state;
            const State *second = &(*right)->state;
            if ((*left)->ending == ENDING_RETURN && (*right)->ending == ENDING_RETURN &&
                first->tally.owned - count_holders(first, false) !=
                    second->tally.owned - count_holders(second, false) &&
                !can_be_told_apart(*left, *right))
                return true;
        }
    }
    return false;
}
