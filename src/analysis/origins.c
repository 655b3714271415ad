#include "analysis/origins.h"

#include "analysis/callees.h"
#include "analysis/conventions.h"

typedef struct {
    Arena *arena;
    const Facts *facts;
    const Routine *routine;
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
static ValueId passed_on(const Facts *facts, const Routine *routine, ValueId value)
{
    const Instruction *instruction = function_at(routine->function, value);
    const Callee *callee = routine->callees[value];
    if (instruction->op == OP_CAST ||
        (instruction->op == OP_OFFSET && !instruction->number && !instruction->field))
        return function_operand(routine->function, value, 0);
    if (callee && callee->contract && model_returns_argument(callee->contract))
        return program_argument(routine, value, callee->contract->result_places.items[0].parameter);
    return conventions_is_initialization(facts, routine, value) ? program_argument(routine, value, INPUT_SELF)
                                                                : NONE;
}

ValueId origins_strip(const Facts *facts, const Routine *routine, ValueId value)
{
    for (ValueId inner = value; inner != NONE; inner = passed_on(facts, routine, value))
        value = inner;
    return value;
}

// Returns the slot that an access is in, if that has the size of one variable; or NONE.
static ValueId variable_of(const Routine *routine, ValueId access)
{
    const Function *function = routine->function;
    ValueId base = function_base(function, function_operand(function, access, 0));
    const Instruction *slot = function_at(function, base);
    return slot->op == OP_SLOT && function->slots.items[slot->number].size == routine->unit->pointer_size
               ? base
               : NONE;
}

// Reaches the values that are stored at an address, or the loads from it; at offsets from it too.
static void reach_accesses(Search *search, ValueId address, Op op)
{
    const Function *function = search->routine->function;
    IndexList users = program_users(search->routine, address);
    vector_each (const ValueId, user, &users) {
        Op used = (Op)function_at(function, *user)->op;
        if (used == OP_OFFSET)
            reach_accesses(search, *user, op);
        else if (used == op && function_operand(function, *user, 0) == address)
            reach(search, op == OP_LOAD ? *user : function_operand(function, *user, 1));
    }
}

static bool is_given_to_call(const Routine *routine, ValueId slot)
{
    IndexList users = program_users(routine, slot);
    vector_each (const ValueId, user, &users)
        if (routine->callees[*user] && !origins_is_automatic(routine, *user))
            return true;
    return false;
}

// Reaches what a value is made from; returns false when it is an origin itself.
static bool step_back(Search *search, ValueId value)
{
    const Routine *routine = search->routine;
    const Instruction *instruction = function_at(routine->function, value);
    ValueId inner = passed_on(search->facts, routine, value);
    ValueId variable = instruction->op == OP_LOAD ? variable_of(routine, value) : NONE;
    if (inner != NONE) {
        reach(search, inner);
    } else if (instruction->op == OP_PHI || instruction->op == OP_SELECT) {
        for (uint32_t index = instruction->op == OP_SELECT; index < instruction->operand_count; index++)
            reach(search, function_operand(routine->function, value, index));
    } else if (variable != NONE) {
        reach_accesses(search, variable, OP_STORE);
        return !is_given_to_call(routine, variable);
    } else {
        return instruction->op == OP_CONSTANT || instruction->op == OP_UNDEFINED;
    }
    return true;
}

Indices origins_find(Arena *arena, const Facts *facts, const Routine *routine, ValueId value)
{
    Search search = {.arena = arena, .facts = facts, .routine = routine};
    Indices origins = {0};
    reach(&search, value);
    for (uint32_t next = 0; next < search.values.count; next++)
        if (!step_back(&search, search.values.items[next]))
            vector_push(arena, &origins, search.values.items[next]);
    return origins;
}

ValueId origins_only(const Facts *facts, const Routine *routine, ValueId value)
{
    value = origins_strip(facts, routine, value);
    Op op = (Op)function_at(routine->function, value)->op;
    if (op != OP_PHI && op != OP_SELECT && (op != OP_LOAD || variable_of(routine, value) == NONE))
        return op == OP_CONSTANT || op == OP_UNDEFINED ? NONE : value;
    Arena arena = {0};
    Indices origins = origins_find(&arena, facts, routine, value);
    value = origins.count == 1 ? origins.items[0] : NONE;
    arena_free(&arena);
    return value;
}

uint32_t origins_input(const Facts *facts, const Routine *routine, ValueId value)
{
    ValueId origin = origins_only(facts, routine, value);
    const Instruction *instruction = origin == NONE ? NULL : function_at(routine->function, origin);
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
    const Routine *routine = search->routine;
    const Callee *callee = routine->callees[call];
    uint32_t parameter = unit_argument(routine->unit, function_at(routine->function, call), operand)->number;
    if (origins_is_automatic(routine, call) || !operand)
        return 0;
    if (parameter == INPUT_SELF && conventions_is_initialization(search->facts, routine, call))
        return FLOW_USED;
    if (callee->contract)
        return FLOW_USED | flows_by_model(callee->contract, parameter);
    Handling handling = conventions_handling(search->facts, routine, call, operand);
    if (handling == HANDLING_CONSUMED)
        return FLOW_USED | FLOW_GIVEN_UP;
    if (callee->routines.count != 1 || parameter == INPUT_SELF ||
        operand > facts_input_count(search->facts, callee->routines.items[0]))
        return FLOW_USED | (handling == HANDLING_UNKNOWN ? FLOW_UNKNOWN : 0U);
    uint32_t ways =
        facts_summary_of(search->facts, callee->routines.items[0])->inputs[operand - 1].at_depth[0].ways;
    return FLOW_USED | (ways & (WAY_COUNTED | WAY_STORED | WAY_RETURNED | WAY_FREED) ? FLOW_PASSED : 0U);
}

static uint32_t step_forward(Search *search, ValueId user, uint32_t operand)
{
    const Routine *routine = search->routine;
    const Function *function = routine->function;
    Op op = (Op)function_at(function, user)->op;
    if (op == OP_PHI || op == OP_SELECT ||
        passed_on(search->facts, routine, user) == function_operand(function, user, operand))
        reach(search, user);
    if (function_is_call(function, user))
        return flows_into_call(search, user, operand);
    if (op != OP_STORE || operand != 1)
        return op == OP_RETURN ? FLOW_RETURNED : op == OP_OPAQUE || op == OP_ARITHMETIC ? FLOW_UNKNOWN : 0U;
    ValueId base = function_base(function, function_operand(function, user, 0));
    if (function_at(function, base)->op != OP_SLOT)
        return FLOW_STORED;
    reach_accesses(search, base, OP_LOAD);
    return is_given_to_call(routine, base) ? FLOW_PASSED : 0U;
}

uint32_t origins_flows(const Facts *facts, const Routine *routine, ValueId value)
{
    Arena arena = {0};
    Search search = {.arena = &arena, .facts = facts, .routine = routine};
    if (function_at(routine->function, value)->op == OP_SLOT)
        reach_accesses(&search, value, OP_LOAD);
    else
        reach(&search, value);
    uint32_t flows = 0;
    for (uint32_t next = 0; next < search.values.count; next++) {
        ValueId carrier = search.values.items[next];
        IndexList users = program_users(routine, carrier);
        vector_each (const ValueId, user, &users)
            for (uint32_t index = 0; index < function_at(routine->function, *user)->operand_count; index++)
                flows |= function_operand(routine->function, *user, index) == carrier
                             ? step_forward(&search, *user, index)
                             : 0;
    }
    arena_free(&arena);
    return flows;
}

RoutineId origins_body(const Facts *facts, const Routine *routine, ValueId value)
{
    ValueId origin = origins_only(facts, routine, value);
    const Model *model =
        origin != NONE && routine->callees[origin] ? routine->callees[origin]->contract : NULL;
    if (model && model->keeps.count && model->keeps.items[0].manner == KEEP_COPY &&
        model->keeps.items[0].in.kind == PLACE_RESULT) {
        ValueId copied = program_argument(routine, origin, model->keeps.items[0].parameter);
        return copied < origin ? origins_body(facts, routine, copied) : NONE;
    }
    return origin == NONE ? NONE : callees_body_of(&facts->program, routine, origin);
}

Indices origins_captured(Arena *arena, const Routine *body, int64_t offset)
{
    Search search = {.arena = arena, .routine = body};
    uint32_t input = program_input_for(body, INPUT_SELF);
    IndexList users =
        input == NONE ? (IndexList){0} : program_users(body, body->function->inputs.items[input].value);
    vector_each (const ValueId, user, &users)
        if (function_at(body->function, *user)->op == OP_OFFSET &&
            function_at(body->function, *user)->number == offset)
            reach_accesses(&search, *user, OP_LOAD);
    return search.values;
}

// The compiler's own send fills a state on the stack, which then points at the elements.
ValueId origins_collection(const Routine *routine, ValueId value)
{
    const Function *function = routine->function;
    if (function_at(function, value)->op != OP_LOAD ||
        function_at(function, function_operand(function, value, 0))->op != OP_INDEX)
        return NONE;
    ValueId items = function_base(function, function_operand(function, value, 0));
    ValueId state = function_at(function, items)->op == OP_LOAD
                        ? function_base(function, function_operand(function, items, 0))
                        : items;
    if (state == items || function_at(function, state)->op != OP_SLOT ||
        function->slots.items[function_at(function, state)->number].kind != SLOT_TEMPORARY)
        return NONE;
    IndexList users = program_users(routine, state);
    vector_each (const ValueId, user, &users)
        if (function_at(function, *user)->op == OP_SEND)
            return program_argument(routine, *user, INPUT_SELF);
    return NONE;
}
