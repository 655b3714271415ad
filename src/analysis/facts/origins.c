#include "analysis/facts/origins.h"

#include "analysis/facts/conventions.h"
#include "analysis/program/callees.h"

#include <stdatomic.h>

enum { FLOWS_ARE_KNOWN = FLOW_USED << 1 };

typedef struct {
    Arena *arena;
    const Facts *facts;
    const Function *function;
    Map seen;
    Indices values; // all that were reached, in that order
} Search;

static void reach(Search *search, ValueId value)
{
    uint32_t *index = map_at(search->arena, &search->seen, value);
    if (*index == NONE)
        *index = vector_push(search->arena, &search->values, value);
}

// Returns the operand that an instruction yields unchanged, or NONE.
static ValueId passed_on(const Facts *facts, const Function *function, ValueId value)
{
    const Instruction *instruction = function_at(function->ir, value);
    const Callee *callee = function->callees[value];
    if (instruction->op == OP_CAST ||
        (instruction->op == OP_OFFSET && !instruction->number && !instruction->field))
        return function_operand(function->ir, value, 0);
    if (callee && callee->contract && model_returns_argument(callee->contract))
        return program_argument(function, value, callee->contract->result_places.items[0].parameter);
    return conventions_is_initialization(facts, function, value)
               ? program_argument(function, value, INPUT_SELF)
               : NONE;
}

ValueId origins_strip(const Facts *facts, const Function *function, ValueId value)
{
    for (ValueId inner = value; inner != NONE; inner = passed_on(facts, function, value))
        value = inner;
    return value;
}

// Returns the slot that an access is in, if that has the size of one variable; or NONE.
static ValueId variable_of(const Function *function, ValueId access)
{
    const IrFunction *ir = function->ir;
    ValueId base = function_base(ir, function_operand(ir, access, 0));
    const Instruction *slot = function_at(ir, base);
    return slot->op == OP_SLOT && ir->slots.items[slot->number].size == function->unit->pointer_size ? base
                                                                                                     : NONE;
}

// Reaches the values that are stored at an address, or the loads from it; at offsets from it too.
static void reach_accesses(Search *search, ValueId address, Op op)
{
    const IrFunction *ir = search->function->ir;
    IndexList users = program_users(search->function, address);
    vector_each (const ValueId, user, &users) {
        Op used = (Op)function_at(ir, *user)->op;
        if (used == OP_OFFSET)
            reach_accesses(search, *user, op);
        else if (used == op && function_operand(ir, *user, 0) == address)
            reach(search, op == OP_LOAD ? *user : function_operand(ir, *user, 1));
    }
}

static bool is_given_to_call(const Function *function, ValueId slot)
{
    IndexList users = program_users(function, slot);
    vector_each (const ValueId, user, &users)
        if (function->callees[*user] && !origins_is_automatic(function, *user))
            return true;
    return false;
}

// Reaches what a value is made from; returns false when it is an origin itself.
static bool step_back(Search *search, ValueId value)
{
    const Function *function = search->function;
    const Instruction *instruction = function_at(function->ir, value);
    ValueId inner = passed_on(search->facts, function, value);
    ValueId variable = instruction->op == OP_LOAD ? variable_of(function, value) : NONE;
    if (inner != NONE) {
        reach(search, inner);
    } else if (instruction->op == OP_PHI || instruction->op == OP_SELECT) {
        for (uint32_t index = instruction->op == OP_SELECT; index < instruction->operand_count; index++)
            reach(search, function_operand(function->ir, value, index));
    } else if (variable != NONE) {
        reach_accesses(search, variable, OP_STORE);
        return !is_given_to_call(function, variable);
    } else {
        return instruction->op == OP_CONSTANT || instruction->op == OP_UNDEFINED;
    }
    return true;
}

Indices origins_find(Arena *arena, const Facts *facts, const Function *function, ValueId value)
{
    Search search = {.arena = arena, .facts = facts, .function = function};
    Indices origins = {0};
    reach(&search, value);
    for (uint32_t next = 0; next < search.values.count; next++)
        if (!step_back(&search, search.values.items[next]))
            vector_push(arena, &origins, search.values.items[next]);
    return origins;
}

ValueId origins_only(const Facts *facts, const Function *function, ValueId value)
{
    value = origins_strip(facts, function, value);
    Op op = (Op)function_at(function->ir, value)->op;
    if (op != OP_PHI && op != OP_SELECT && (op != OP_LOAD || variable_of(function, value) == NONE))
        return op == OP_CONSTANT || op == OP_UNDEFINED ? NONE : value;
    Arena arena = {0};
    Indices origins = origins_find(&arena, facts, function, value);
    value = origins.count == 1 ? origins.items[0] : NONE;
    arena_free(&arena);
    return value;
}

uint32_t origins_input(const Facts *facts, const Function *function, ValueId value)
{
    ValueId origin = origins_only(facts, function, value);
    const Instruction *instruction = origin == NONE ? NULL : function_at(function->ir, origin);
    return instruction && instruction->op == OP_PARAMETER ? (uint32_t)instruction->number : NONE;
}

static uint32_t flows_by_model(const Model *model, uint32_t parameter)
{
    uint32_t flows = (model_has(model->retains, parameter) ? FLOW_RETAINED : 0U) |
                     (model_has(model_consumed(model), parameter) ? FLOW_GIVEN_UP : 0U) |
                     (model_has(model->frees, parameter) ? FLOW_UNKNOWN : 0U);
    vector_each (const Keep, keep, &model->keeps)
        flows |= keep->parameter == parameter && model_keeps_bare(keep) ? FLOW_UNKNOWN : 0U;
    return flows;
}

static uint32_t flows_into_call(const Search *search, ValueId call, uint32_t operand)
{
    const Function *function = search->function;
    const Callee *callee = function->callees[call];
    uint32_t parameter = unit_argument(function->unit, function_at(function->ir, call), operand)->number;
    if (origins_is_automatic(function, call) || !operand)
        return 0;
    if (parameter == INPUT_SELF && conventions_is_initialization(search->facts, function, call))
        return FLOW_USED;
    if (callee->contract)
        return FLOW_USED | flows_by_model(callee->contract, parameter);
    Handling handling = conventions_handling(search->facts, function, call, operand);
    if (handling == HANDLING_CONSUMED)
        return FLOW_USED | FLOW_GIVEN_UP;
    if (callee->functions.count != 1 || parameter == INPUT_SELF ||
        operand > facts_input_count(search->facts, callee->functions.items[0]))
        return FLOW_USED | (handling == HANDLING_UNKNOWN ? FLOW_UNKNOWN : 0U);
    uint32_t ways =
        facts_summary_of(search->facts, callee->functions.items[0])->inputs[operand - 1].at_depth[0].ways;
    return FLOW_USED | (ways & (WAY_COUNTED | WAY_STORED | WAY_RETURNED | WAY_FREED) ? FLOW_PASSED : 0U);
}

static uint32_t step_forward(Search *search, ValueId user, uint32_t operand)
{
    const Function *function = search->function;
    const IrFunction *ir = function->ir;
    Op op = (Op)function_at(ir, user)->op;
    if (op == OP_PHI || op == OP_SELECT ||
        passed_on(search->facts, function, user) == function_operand(ir, user, operand))
        reach(search, user);
    if (function_is_call(ir, user))
        return flows_into_call(search, user, operand);
    if (op != OP_STORE || operand != 1)
        return op == OP_RETURN ? FLOW_RETURNED : op == OP_OPAQUE || op == OP_ARITHMETIC ? FLOW_UNKNOWN : 0U;
    ValueId base = function_base(ir, function_operand(ir, user, 0));
    if (function_at(ir, base)->op != OP_SLOT)
        return FLOW_STORED;
    reach_accesses(search, base, OP_LOAD);
    return is_given_to_call(function, base) ? FLOW_PASSED : 0U;
}

static uint32_t find_flows(const Facts *facts, const Function *function, ValueId value)
{
    Arena arena = {0};
    Search search = {.arena = &arena, .facts = facts, .function = function};
    if (function_at(function->ir, value)->op == OP_SLOT)
        reach_accesses(&search, value, OP_LOAD);
    else
        reach(&search, value);
    uint32_t flows = 0;
    for (uint32_t next = 0; next < search.values.count; next++) {
        ValueId carrier = search.values.items[next];
        IndexList users = program_users(function, carrier);
        vector_each (const ValueId, user, &users)
            for (uint32_t index = 0; index < function_at(function->ir, *user)->operand_count; index++)
                flows |= function_operand(function->ir, *user, index) == carrier
                             ? step_forward(&search, *user, index)
                             : 0;
    }
    arena_free(&arena);
    return flows;
}

// Each send asks about all the methods that it may run, and each method about all its senders.
uint32_t origins_flows(const Facts *facts, const Function *function, ValueId value)
{
    _Atomic uint8_t *place = &facts_summary(facts, function)->flows[value];
    uint32_t flows = atomic_load_explicit(place, memory_order_relaxed);
    if (!flows) {
        flows = find_flows(facts, function, value) | FLOWS_ARE_KNOWN;
        atomic_store_explicit(place, (uint8_t)flows, memory_order_relaxed);
    }
    return flows & ~(uint32_t)FLOWS_ARE_KNOWN;
}

FunctionId origins_body(const Facts *facts, const Function *function, ValueId value)
{
    ValueId origin = origins_only(facts, function, value);
    const Model *model =
        origin != NONE && function->callees[origin] ? function->callees[origin]->contract : NULL;
    if (model && model->keeps.count && model->keeps.items[0].manner == KEEP_COPY &&
        model->keeps.items[0].in.kind == PLACE_RESULT) {
        ValueId copied = program_argument(function, origin, model->keeps.items[0].parameter);
        return copied < origin ? origins_body(facts, function, copied) : NONE;
    }
    return origin == NONE ? NONE : callees_body_of(&facts->program, function, origin);
}

Indices origins_captured(Arena *arena, const Function *body, int64_t offset)
{
    Search search = {.arena = arena, .function = body};
    uint32_t input = program_input_for(body, INPUT_SELF);
    IndexList users =
        input == NONE ? (IndexList){0} : program_users(body, body->ir->inputs.items[input].value);
    vector_each (const ValueId, user, &users)
        if (function_at(body->ir, *user)->op == OP_OFFSET && function_at(body->ir, *user)->number == offset)
            reach_accesses(&search, *user, OP_LOAD);
    return search.values;
}

// For `for...in`, the compiler sends the collection a message that fills a state on the stack, which then
// points at the elements.
ValueId origins_collection(const Function *function, ValueId value)
{
    const IrFunction *ir = function->ir;
    if (function_at(ir, value)->op != OP_LOAD ||
        function_at(ir, function_operand(ir, value, 0))->op != OP_INDEX)
        return NONE;
    ValueId items = function_base(ir, function_operand(ir, value, 0));
    ValueId state =
        function_at(ir, items)->op == OP_LOAD ? function_base(ir, function_operand(ir, items, 0)) : items;
    if (state == items || function_at(ir, state)->op != OP_SLOT ||
        ir->slots.items[function_at(ir, state)->number].kind != SLOT_TEMPORARY)
        return NONE;
    IndexList users = program_users(function, state);
    vector_each (const ValueId, user, &users)
        if (function_at(ir, *user)->op == OP_SEND)
            return program_argument(function, *user, INPUT_SELF);
    return NONE;
}
