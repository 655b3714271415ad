// Weighs what a callee's body may do to the object, against the cost of walking it.
#include "analysis/paths/counts/call.h"

// Methods pass objects on and on, and each is held to its declaration in its own audit.
enum { DEEPEST_PASSING = 4 };

uint32_t call_ways(const Call *call, RoutineId body, uint32_t input)
{
    const Facts *facts = call->walk->paths->facts;
    if (input >= facts_routine(facts, body)->function->inputs.count)
        return WAY_UNSEEN;
    return facts->summaries[body].inputs[input].at_depth[0].ways;
}

bool call_is_receiver(const Walk *walk, uint32_t operand)
{
    return unit_argument(walk->routine->unit, function_at(walk->function, walk->at), operand)->number ==
           INPUT_SELF;
}

Handling call_handling(const Walk *walk, uint32_t operand)
{
    return conventions_handling(walk->paths->facts, walk->routine, walk->at, operand);
}

bool call_follows_declaration(const Call *call, Handling handling)
{
    const Walk *walk = call->walk;
    bool is_open = function_at(walk->function, walk->at)->op == OP_SEND ||
                   (!call->callee->is_complete && !program_callee_name(walk->routine, walk->at));
    return is_open && handling != HANDLING_UNKNOWN;
}

// A body that releases or stores a parameter without retaining it departs from its declaration, or may.
static bool may_adopt(const Call *call, RoutineId body, uint32_t input)
{
    uint32_t flows = counts_input_flows(call->walk->paths, body, input);
    return flows & (FLOW_GIVEN_UP | FLOW_STORED) && !(flows & FLOW_RETAINED) &&
           !facts_routine(call->walk->paths->facts, body)->unit->uses_arc;
}

static void weigh_object(Call *call, uint32_t operand)
{
    Walk *walk = call->walk;
    Handling handling = call_handling(walk, operand);
    vector_each (const RoutineId, body, &call->callee->routines) {
        uint32_t flows = counts_input_flows(walk->paths, *body, operand - 1);
        uint32_t ways = call_ways(call, *body, operand - 1);
        if (handling == HANDLING_CONSUMED ||
            operand > facts_routine(walk->paths->facts, *body)->function->inputs.count)
            continue;
        if (call_is_receiver(walk, operand))
            call->merits_walk |= (flows & FLOW_RETURNED) != 0;
        else if (call_follows_declaration(call, handling)) {
            call->needs_walk |= may_adopt(call, *body, operand - 1);
            // A method that keeps its argument on some path is trusted to do so when it matters.
            if (!call->needs_walk && ways & (WAYS_TELLING & ~WAY_RETURNED) && !(flows & FLOW_STORED))
                walk->state.tally.flags |= TALLY_SHARED;
            call->merits_walk |= flows & (FLOWS_COUNTED | FLOW_STORED | FLOW_RETURNED) ||
                                 (flows & FLOW_PASSED && walk->paths->nesting < DEEPEST_PASSING);
        } else if (ways & WAYS_TELLING) {
            call->merits_walk = true;
            call->needs_walk |= !(flows & FLOW_RETAINED) || flows & FLOW_GIVEN_UP;
        }
    }
}

// Returns the cells on the way to the object that the callee is given, or that are in a global.
static CellSet exposed_cells(const Call *call, const Reach *reach)
{
    const State *state = &call->walk->state;
    CellSet cells = 0;
    for (uint32_t index = 0; index < call->count; index++)
        if (call->arguments[index].base != TERM_ID_OBJECT &&
            !(terms_at(&call->walk->terms, call->arguments[index].base)->flags & TERM_IS_BLOCK))
            cells |= state_cells_from(state, call->arguments[index]);
    each_cell (index, reach->cells)
        cells |= terms_at(&call->walk->terms, state->cells[index].address.base)->kind == TERM_GLOBAL
                     ? cell_bit(index)
                     : 0;
    return cells & reach->cells;
}

// Code that cannot be seen leaves an object's instance variables alone, but may do anything with a struct.
static void weigh_holder(Call *call, const Cell *cell)
{
    Walk *walk = call->walk;
    Owners *owners = walk->paths->owners;
    bool is_private = owners_field(owners, cell->key)->variable ||
                      terms_at(&walk->terms, cell->address.base)->kind == TERM_GLOBAL;
    if (cell->keep || cell->value.offset == ANYWHERE) {
        call->merits_walk |= cell->keep && call->callee->is_complete;
    } else if (!is_private) {
        call->needs_walk = true;
    } else {
        vector_each (const RoutineId, body, &call->callee->routines) {
            const Touch *touch = owners_touch(owners, cell->key, *body);
            call->merits_walk |= touch != NULL;
            call->needs_walk |= touch && touch->changes;
        }
    }
}

void call_weigh(Call *call)
{
    Walk *walk = call->walk;
    Reach reach;
    state_reach(&walk->state, &walk->terms, &reach);
    for (uint32_t operand = 1; operand <= call->count; operand++) {
        Value argument = call->arguments[operand - 1];
        bool is_block = terms_at(&walk->terms, argument.base)->flags & TERM_IS_BLOCK;
        if (value_equal(argument, THE_OBJECT))
            weigh_object(call, operand);
        else if (is_block && !(walk->state.tally.flags & TALLY_SHARED))
            call->merits_walk |=
                state_depth(&reach, &walk->terms, argument) == 1 && !call_is_receiver(walk, operand);
    }
    CellSet exposed = exposed_cells(call, &reach);
    each_cell (index, exposed)
        weigh_holder(call, &walk->state.cells[index]);
}

// Across the edge of ARC, an owned result changes hands between the two counts.
bool call_may_be_walked(const Call *call)
{
    const Walk *walk = call->walk;
    const Routine *body = call->target == NONE ? NULL : facts_routine(walk->paths->facts, call->target);
    if (!body)
        return false;
    for (uint32_t operand = 1; operand <= call->count; operand++)
        if (value_equal(call->arguments[operand - 1], THE_OBJECT) &&
            call_handling(walk, operand) == HANDLING_CONSUMED)
            return false;
    return !((body->unit->uses_arc || walk->routine->unit->uses_arc) &&
             program_own_signature(body)->result.kind == DECLARED_OBJECT &&
             conventions_promise(walk->paths->facts, body) == OWNERSHIP_OWNED &&
             !conventions_is_initializer(walk->paths->facts, body));
}
