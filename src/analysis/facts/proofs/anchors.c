#include "analysis/facts/proofs/anchors.h"

typedef struct {
    Arena arena;
    const Facts *facts;
    const Function *function;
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
    const IrFunction *ir = search->function->ir;
    if (!function_is_constant(ir, value, 0) && function_at(ir, value)->op != OP_UNDEFINED)
        reach(search, value);
}

// Returns the argument that a call's result points into, or NONE.
static ValueId argument_returned(const Search *search, ValueId call)
{
    const Function *function = search->function;
    const Callee *callee = function->callees[call];
    const Places *places = callee->model ? &callee->model->result_places : NULL;
    if (places)
        return places->count == 1 && places->items[0].kind == PLACE_PARAMETER
                   ? program_argument(function, call, places->items[0].parameter)
                   : NONE;
    uint32_t input = facts_knows_callees(search->facts, function, call) && callee->functions.count == 1
                         ? facts_summary_of(search->facts, callee->functions.items[0])->result_anchor
                         : NONE;
    return input < function_at(function->ir, call)->operand_count - 1
               ? function_operand(function->ir, call, input + 1)
               : NONE;
}

// Returns the pointer that an instruction leaves in a slot, by a store or as strtol does; or NONE.
static ValueId left_in_slot(const Function *function, ValueId user, ValueId slot)
{
    if (function_at(function->ir, user)->op == OP_STORE)
        return function_operand(function->ir, user, 1);
    const Model *model = program_model_at(function, user);
    const Store *store = model && model->stores.count == 1 ? model->stores.items : NULL;
    return store && store->from.kind == PLACE_PARAMETER && store->at.kind == PLACE_POINTEE &&
                   program_argument(function, user, store->at.parameter) == slot
               ? program_argument(function, user, store->from.parameter)
               : NONE;
}

// Reaches all that a slot may hold; returns false when that is not known.
static bool reach_contents(Search *search, ValueId slot)
{
    const IrFunction *ir = search->function->ir;
    if (function_at(ir, slot)->op != OP_SLOT)
        return false;
    IndexList users = program_users(search->function, slot);
    vector_each (const ValueId, user, &users) {
        if (function_at(ir, *user)->op == OP_LOAD || function_at(ir, *user)->op == OP_SCOPE_END)
            continue;
        ValueId left = left_in_slot(search->function, *user, slot);
        if (left == NONE)
            return false;
        reach_unless_null(search, left);
    }
    return true;
}

// Reaches what a value is derived from; returns false when it is an anchor itself.
static bool step_back(Search *search, ValueId value)
{
    const IrFunction *ir = search->function->ir;
    Op op = (Op)function_at(ir, value)->op;
    IndexList operands = function_operands(ir, value);
    if (op == OP_LOAD)
        return reach_contents(search, operands.items[0]);
    if (op == OP_PHI || op == OP_SELECT) {
        for (uint32_t index = op == OP_SELECT; index < operands.count; index++)
            reach_unless_null(search, operands.items[index]);
        return true;
    }
    ValueId inner = op == OP_OFFSET || op == OP_INDEX || op == OP_CAST ? operands.items[0]
                    : function_is_call(ir, value)                      ? argument_returned(search, value)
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
    for (; next < search->values.count && next < MOST_ANCHORED && anchor_count < 2; next++) {
        if (step_back(search, search->values.items[next]))
            continue;
        anchor = search->values.items[next];
        anchor_count++;
    }
    bool is_certain = anchor_count == 1 && next == search->values.count;
    arena_free(&search->arena);
    return is_certain ? anchor : NONE;
}

ValueId anchors_find(const Facts *facts, const Function *function, ValueId pointer)
{
    Search search = {.facts = facts, .function = function};
    reach(&search, pointer);
    return finish(&search);
}

uint32_t anchors_of_result(const Facts *facts, const Function *function)
{
    const IrFunction *ir = function->ir;
    if (program_own_signature(function)->result.kind < DECLARED_POINTER ||
        facts_has_hidden_exit(facts, function))
        return NONE;
    Search search = {.facts = facts, .function = function};
    for (BlockId block = 0; block < ir->blocks.count; block++) {
        ValueId end = function_terminator(ir, block);
        if (function_at(ir, end)->op == OP_RETURN && function_at(ir, end)->operand_count)
            reach_unless_null(&search, function_operand(ir, end, 0));
    }
    ValueId anchor = finish(&search);
    return anchor != NONE && function_at(ir, anchor)->op == OP_PARAMETER
               ? (uint32_t)function_at(ir, anchor)->number
               : NONE;
}
