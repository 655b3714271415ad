// Carries a callee's outcomes over into its caller's state.
#include "analysis/paths/arithmetic.h"
#include "analysis/paths/walk.h"

#include <string.h>

typedef struct {
    Walk *walk;
    const Binding *binding;
    const Outcome *outcome;
    Value *values; // by the outcome's term
    State state;
} Application;

static Value translate(const Application *application, Value value)
{
    return value_plus(application->values[value.base], value.offset);
}

static Value translate_computed(Application *application, Term term)
{
    Walk *walk = application->walk;
    if (term.kind == TERM_DIFFERENCE)
        return arithmetic_subtract(&walk->terms, term.left, term.right);
    if (term.id & FIELD_KEY_MARK)
        return terms_shared(&walk->terms, term);
    return arithmetic_apply(&application->state, &walk->terms, (Operator)term.id, term.left, term.right, 64);
}

// The terms come in an order in which each follows its operands.
static Value translate_term(Application *application, TermId id)
{
    Walk *walk = application->walk;
    Term term = *terms_at(&application->outcome->terms, id);
    if (term.kind == TERM_TEST)
        return bounds_test(&application->state, &walk->terms, application->values[term.left.base],
                           (Range){term.left.offset, term.right.offset}, term.id);
    term.left = translate(application, term.left);
    term.right = translate(application, term.right);
    term.origin = walk->at + id * walk->function->instructions.count;
    if (term.kind == TERM_OBJECT)
        return (Value){id == TERM_ID_OBJECT && !application->binding->ends_object ? application->state.object
                                                                                  : TERM_ID_ENDED_OBJECT,
                       0};
    if (term.kind == TERM_INPUT && term.id < application->binding->inputs.count)
        return application->binding->inputs.items[term.id];
    if (term.kind == TERM_GLOBAL || term.kind == TERM_VARIABLE)
        return terms_shared(&walk->terms, term);
    if (term.kind == TERM_INITIAL && term.left.base)
        return memory_load(walk, &application->state, term.left, term.id, term.key);
    if (term.kind == TERM_DIFFERENCE || term.kind == TERM_COMPUTED)
        return translate_computed(application, term);
    if (term.kind == TERM_LOADED)
        term.flags &= (uint8_t)~TERM_IS_OUTSIDE; // that is for its new parent to say
    if (term.kind == TERM_SLOT || term.kind == TERM_INPUT || term.kind == TERM_INITIAL)
        term = (Term){.kind = term.flags & TERM_IS_MOVABLE ? TERM_NEW : TERM_UNKNOWN, .origin = term.origin};
    return terms_fresh(&walk->terms, term);
}

static bool assume_bound(Application *application, const Bound *bound)
{
    Walk *walk = application->walk;
    State *state = &application->state;
    Value value = application->values[bound->term];
    bool is_demanded =
        bound->is_demand && bounds_is_within(state, &walk->terms, value, bound->range) == TRUTH_UNKNOWN;
    if ((is_demanded && !(walk->is_summary && terms_is_callers(&walk->terms, value.base))) ||
        !bounds_assume(state, &walk->terms, value, bound->range, bound->is_hole))
        return false;
    if (is_demanded && state->bound_count)
        state->bounds[state->bound_count - 1].is_demand = true;
    return true;
}

// Returns whether the outcome's condition can hold here.
static bool assume_condition(Application *application)
{
    Walk *walk = application->walk;
    const Outcome *outcome = application->outcome;
    state_copy(&application->state, &walk->state);
    for (TermId id = 1; id < outcome->terms.list.count; id++)
        application->values[id] =
            bounds_resolve(&application->state, &walk->terms, translate_term(application, id));
    for (const Bound *bound = outcome->state.bounds;
         bound < outcome->state.bounds + outcome->state.bound_count; bound++)
        if (!assume_bound(application, bound))
            return false;
    return true;
}

// Loads may have moved the caller's cells since they were bound, so each is found again by what it is.
static CellSet find_entries(const Application *application, CellSet entries)
{
    CellSet found = 0;
    for (uint32_t entry = 0; entry < application->binding->cells.count; entry++) {
        if (!(entries >> entry & 1))
            continue;
        const Cell *bound = &application->walk->state.cells[application->binding->cells.items[entry]];
        for (uint32_t index = 0; index < application->state.cell_count; index++) {
            const Cell *cell = &application->state.cells[index];
            found |= value_equal(cell->address, bound->address) && value_equal(cell->value, bound->value)
                         ? cell_bit(index)
                         : 0;
        }
    }
    return found;
}

// Returns the operand of the call at hand that leads to the object most directly, or 0.
static uint32_t carrying_operand(Walk *walk)
{
    Reach reach;
    state_reach(&walk->state, &walk->terms, &reach);
    uint32_t nearest = 0;
    uint32_t least_depth = NONE;
    for (uint32_t index = 1; index < function_at(walk->function, walk->at)->operand_count; index++) {
        uint32_t depth = state_depth(&reach, &walk->terms, walk_operand(walk, index));
        nearest = depth < least_depth ? index : nearest;
        least_depth = depth < least_depth ? depth : least_depth;
    }
    return nearest;
}

// Holders come last, so that no other write is taken to have replaced one; and nearest to the object first.
static void store_cells(Application *application, Trace call)
{
    const State *after = &application->outcome->state;
    Reach reach;
    state_reach(after, &application->outcome->terms, &reach);
    CellSet rounds[MOST_CELLS + 2]; // by depth plus one, which is 0 for NONE
    memset(rounds, 0, (reach.count + 2) * sizeof *rounds);
    for (uint32_t index = 0; index < after->cell_count; index++)
        if (!after->cells[index].entry)
            rounds[state_depth(&reach, &application->outcome->terms, after->cells[index].value) + 1] |=
                cell_bit(index);
    for (uint32_t round = 0; round < reach.count + 2; round++) {
        each_cell (index, rounds[round]) {
            Cell cell = after->cells[index];
            cell.address = translate(application, cell.address);
            cell.value = translate(application, cell.value);
            cell.trace = (Trace){call.point, call.operand, &after->cells[index].trace};
            memory_store(application->walk, &application->state, cell);
        }
    }
}

static void apply_effects(Application *application, CellSet changed, Trace call)
{
    Walk *walk = application->walk;
    const State *after = &application->outcome->state;
    state_forget(&application->state, find_entries(application, changed));
    if (walk->object_kind == OBJECT_COUNTED) {
        counts_return(walk, &application->state, &after->tally, call.operand);
    } else {
        Reach reach;
        state_reach(&application->state, &walk->terms, &reach);
        opaque_forget(walk, &application->state, application->binding->callee, reach.cells);
    }
    store_cells(application, call);
    for (uint32_t part = 0; part < MOST_RESULTS; part++)
        application->state.results[part] = translate(application, after->results[part]);
    if (terms_is_object(&walk->terms, application->state.results[0]) && !application->binding->ends_object)
        application->state.handed_back = (Trace){call.point, call.operand, &application->outcome->trace};
}

bool apply_outcomes(Walk *walk, const Binding *binding)
{
    Arena arena = {0};
    VECTOR(Application *) possible = {0};
    CellSet changed = binding->outcomes.changed_entries;
    vector_each (const Outcome *const, outcome, &binding->outcomes.list) {
        // Most of its state is never used, and is too large to clear.
        Application *application = arena_reserve(&arena, 1, sizeof *application);
        application->walk = walk;
        application->binding = binding;
        application->outcome = *outcome;
        application->values = arena_array(&arena, Value, (*outcome)->terms.list.count);
        walk->steps += (*outcome)->terms.list.count;
        if (!assume_condition(application))
            continue;
        vector_push(&arena, &possible, application);
        // A search for the object that might fail is taken to succeed: the walk knows too little of the list.
        changed |= (*outcome)->ending == ENDING_RETURN ? ~state_entries(&(*outcome)->state) : 0;
    }
    Trace call = walk_trace(walk, carrying_operand(walk));
    bool is_counted = walk->object_kind == OBJECT_COUNTED;
    vector_each (Application *, application, &possible) {
        const Outcome *outcome = (*application)->outcome;
        if (outcome->ending == ENDING_RETURN) {
            apply_effects(*application, is_counted ? ~state_entries(&outcome->state) : changed, call);
            walk_fork(walk, &(*application)->state);
        } else {
            if (is_counted)
                counts_return(walk, &(*application)->state, &outcome->state.tally, call.operand);
            outcomes_add(walk, &(*application)->state, outcome->ending,
                         (Trace){call.point, call.operand, &outcome->trace});
        }
    }
    bool is_applied = possible.count > 0;
    arena_free(&arena);
    return is_applied;
}
