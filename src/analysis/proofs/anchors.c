#include "analysis/proofs/anchors.h"

// Each comparison starts a search, so a web of phis must not make their cost quadratic.
enum { MOST_VALUES = 512 };

typedef struct {
    Arena arena;
    const Facts *facts;
    const Routine *routine;
    Map seen;
    Indices values; // all that were reached, in that order
} Search;

static void reach(Search *search, ValueId value)
{
    if (map_add(&search->arena, &search->seen, value))
        vector_push(&search->arena, &search->values, value);
}

static void reach_unless_null(Search *search, ValueId value)
{
    const Function *function = search->routine->function;
    if (!function_is_constant(function, value, 0) && function_at(function, value)->op != OP_UNDEFINED)
        reach(search, value);
}

// Returns the argument that a call's result points into, or NONE.
static ValueId argument_returned(const Search *search, ValueId call)
{
    const Routine *routine = search->routine;
    const Callee *callee = routine->callees[call];
    const Places *places = callee->model ? &callee->model->result_places : NULL;
    if (places)
        return places->count == 1 && places->items[0].kind == PLACE_PARAMETER
                   ? program_argument(routine, call, places->items[0].parameter)
                   : NONE;
    uint32_t input = facts_knows_callees(search->facts, routine, call) && callee->routines.count == 1
                         ? facts_summary_of(search->facts, callee->routines.items[0])->result_anchor
                         : NONE;
    return input < function_at(routine->function, call)->operand_count - 1
               ? function_operand(routine->function, call, input + 1)
               : NONE;
}

// Returns the pointer that an instruction leaves in a slot, by a store or as strtol does; or NONE.
static ValueId left_in_slot(const Routine *routine, ValueId user, ValueId slot)
{
    if (function_at(routine->function, user)->op == OP_STORE)
        return function_operand(routine->function, user, 1);
    const Model *model = routine->callees[user] ? routine->callees[user]->model : NULL;
    const Store *store = model && model->stores.count == 1 ? model->stores.items : NULL;
    return store && store->from.kind == PLACE_PARAMETER && store->at.kind == PLACE_POINTEE &&
                   program_argument(routine, user, store->at.parameter) == slot
               ? program_argument(routine, user, store->from.parameter)
               : NONE;
}

// Reaches all that a slot may hold; returns false when that is not known.
static bool reach_contents(Search *search, ValueId slot)
{
    const Function *function = search->routine->function;
    if (function_at(function, slot)->op != OP_SLOT)
        return false;
    IndexList users = program_users(search->routine, slot);
    vector_each (const ValueId, user, &users) {
        if (function_at(function, *user)->op == OP_LOAD || function_at(function, *user)->op == OP_SCOPE_END)
            continue;
        ValueId left = left_in_slot(search->routine, *user, slot);
        if (left == NONE)
            return false;
        reach_unless_null(search, left);
    }
    return true;
}

// Reaches what a value is derived from; returns false when it is an anchor itself.
static bool step_back(Search *search, ValueId value)
{
    const Function *function = search->routine->function;
    Op op = (Op)function_at(function, value)->op;
    IndexList operands = function_operands(function, value);
    if (op == OP_LOAD)
        return reach_contents(search, operands.items[0]);
    if (op == OP_PHI || op == OP_SELECT) {
        for (uint32_t index = op == OP_SELECT; index < operands.count; index++)
            reach_unless_null(search, operands.items[index]);
        return true;
    }
    ValueId inner = op == OP_OFFSET || op == OP_INDEX || op == OP_CAST ? operands.items[0]
                    : function_is_call(function, value)                ? argument_returned(search, value)
                                                                       : NONE;
    if (inner != NONE)
        reach(search, inner);
    return inner != NONE;
}

static ValueId finish(Search *search)
{
    ValueId anchor = NONE;
    uint32_t anchor_count = 0;
    uint32_t next = 0;
    for (; next < search->values.count && next < MOST_VALUES && anchor_count < 2; next++) {
        if (step_back(search, search->values.items[next]))
            continue;
        anchor = search->values.items[next];
        anchor_count++;
    }
    bool is_certain = anchor_count == 1 && next == search->values.count;
    arena_free(&search->arena);
    return is_certain ? anchor : NONE;
}

ValueId anchors_find(const Facts *facts, const Routine *routine, ValueId pointer)
{
    Search search = {.facts = facts, .routine = routine};
    reach(&search, pointer);
    return finish(&search);
}

uint32_t anchors_of_result(const Facts *facts, const Routine *routine)
{
    const Function *function = routine->function;
    if (program_own_signature(routine)->result.kind < DECLARED_POINTER ||
        facts_has_hidden_exit(facts, routine))
        return NONE;
    Search search = {.facts = facts, .routine = routine};
    for (BlockId block = 0; block < function->blocks.count; block++) {
        ValueId end = function_terminator(function, block);
        if (function_at(function, end)->op == OP_RETURN && function_at(function, end)->operand_count)
            reach_unless_null(&search, function_operand(function, end, 0));
    }
    ValueId anchor = finish(&search);
    return anchor != NONE && function_at(function, anchor)->op == OP_PARAMETER
               ? (uint32_t)function_at(function, anchor)->number
               : NONE;
}
