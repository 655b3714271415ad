#include "checks/memory/handlers.h"

#include "analysis/facts/captures.h"

// A statement that only disposes of a pointer has no more blocks than this.
enum { LONGEST_DISPOSAL = 4 };

static void follow(Handlers *handlers, ValueId value);

static void follow_loads(Handlers *handlers, ValueId store)
{
    const IrFunction *ir = handlers->function->ir;
    FieldKey field = function_at(ir, store)->field;
    for (ValueId value = 0; value < ir->instructions.count; value++)
        if (function_at(ir, value)->op == OP_LOAD &&
            (field ? function_at(ir, value)->field == field
                   : function_base(ir, function_operand(ir, value, 0)) ==
                         function_base(ir, function_operand(ir, store, 0))))
            follow(handlers, value);
}

static void note_holder(Handlers *handlers, ValueId store)
{
    const IrFunction *ir = handlers->function->ir;
    const Instruction *holder = function_at(ir, function_base(ir, function_operand(ir, store, 0)));
    if (holder->op != OP_SLOT)
        return;
    handlers->is_in_array |= !function_at(ir, store)->field;
    handlers->is_in_alloca |= ir->slots.items[holder->number].kind == SLOT_ALLOCA;
}

static bool may_take(const Handlers *handlers, ValueId value, ValueId call)
{
    const Function *function = handlers->function;
    const Model *model = function->callees[call]->model;
    if (model && model->closes)
        return true;
    for (uint32_t depth = 0; depth < DEPTH_COUNT; depth++) {
        Captures captures =
            captures_find(handlers->arena, handlers->graph->facts, function, value, depth, MOST_USES);
        vector_each (const Capture, capture, &captures.points)
            if (capture->instruction == call && capture->ways & WAYS_ESCAPED)
                return true;
    }
    return function_at(function->ir, value)->type != TYPE_POINTER;
}

static bool frees(const Handlers *handlers, ValueId value, ValueId call)
{
    const Function *function = handlers->function;
    IndexList operands = function_operands(function->ir, call);
    for (uint32_t operand = 1; operand < operands.count; operand++)
        if (operands.items[operand] == value &&
            (takers_is_release(handlers->graph->facts, function, call, operand) ||
             (handlers->is_held && takers_of_call(handlers->graph->facts, function, call, operand, 0).freed)))
            return true;
    return false;
}

static void follow(Handlers *handlers, ValueId value)
{
    const IrFunction *ir = handlers->function->ir;
    if (!map_add(handlers->arena, &handlers->seen, value))
        return;
    IndexList users = program_users(handlers->function, value);
    vector_each (const ValueId, user, &users) {
        Op op = (Op)function_at(ir, *user)->op;
        bool is_stored = op == OP_STORE && function_operand(ir, *user, 1) == value;
        if (is_stored || function_is_call(ir, *user))
            vector_push(handlers->arena, &handlers->blocks, function_at(ir, *user)->block);
        if (is_stored || (function_is_call(ir, *user) && may_take(handlers, value, *user)))
            vector_push(handlers->arena, &handlers->takers, function_at(ir, *user)->block);
        if (function_is_call(ir, *user) && frees(handlers, value, *user))
            vector_push(handlers->arena, &handlers->frees, function_at(ir, *user)->block);
        if (is_stored) {
            vector_push(handlers->arena, &handlers->stores, function_at(ir, *user)->block);
            note_holder(handlers, *user);
            follow_loads(handlers, *user);
        } else if (op == OP_PHI || op == OP_SELECT ||
                   (handlers->is_held && (op == OP_OFFSET || op == OP_INDEX || op == OP_LOAD))) {
            follow(handlers, *user);
        }
    }
}

Handlers handlers_find(const Checker *checker, const Trace *origin)
{
    const IrFunction *ir = origin->function->ir;
    uint32_t operand = origin->operand == TRACE_INDIRECT ? origin->holder : origin->operand;
    Handlers handlers = {checker->arena, &checker->engine->graph, origin->function,
                         .is_held = origin->operand != TRACE_RESULT};
    follow(&handlers, operand && operand != TRACE_RESULT
                          ? function_base(ir, function_operand(ir, origin->at, operand))
                          : origin->at);
    return handlers;
}

bool handlers_are_passed_by(const IrFunction *ir, const Branch *branch, const Indices *blocks, bool is_short)
{
    IndexList successors = function_successors(ir, function_at(ir, branch->at)->block);
    BlockId taken = successors.items[branch->successor];
    vector_each (const BlockId, other, &successors) {
        bool is_arm = *other != taken && (*other < taken || ir->blocks.items[*other].predecessor_count == 1);
        vector_each (const BlockId, block, blocks)
            if (is_arm && function_dominates(ir, *other, *block) &&
                (!is_short || *block - *other < LONGEST_DISPOSAL))
                return true;
    }
    return false;
}

static bool dominates_any(const IrFunction *ir, BlockId arm, const Indices *blocks)
{
    vector_each (const BlockId, block, blocks)
        if (function_dominates(ir, arm, *block))
            return true;
    return false;
}

bool handlers_are_in_every_case(const IrFunction *ir, const Branch *branch, const Indices *blocks)
{
    IndexList arms = function_successors(ir, function_at(ir, branch->at)->block);
    bool is_whole = function_at(ir, branch->at)->op == OP_SWITCH && !branch->successor && arms.count > 2 &&
                    ir->blocks.items[arms.items[0]].predecessor_count > 1;
    for (uint32_t index = 1; is_whole && index < arms.count; index++)
        is_whole = arms.items[index] != arms.items[0] && dominates_any(ir, arms.items[index], blocks);
    return is_whole;
}

static bool goes_with_callback(const Function *function, ValueId block)
{
    const IrFunction *ir = function->ir;
    IndexList users = program_users(function, block);
    vector_each (const ValueId, user, &users) {
        IndexList operands = function_operands(ir, *user);
        for (uint32_t operand = 1; function_is_call(ir, *user) && operand < operands.count; operand++)
            if (function_at(ir, operands.items[operand])->op == OP_SYMBOL &&
                function->unit->symbols.items[function_at(ir, operands.items[operand])->number].kind ==
                    SYMBOL_FUNCTION)
                return true;
    }
    return false;
}

static bool is_passed_after(const Function *function, ValueId block, ValueId store)
{
    const IrFunction *ir = function->ir;
    IndexList users = program_users(function, block);
    vector_each (const ValueId, user, &users)
        if (*user > store && function_is_call(ir, *user) &&
            function_dominates(ir, function_at(ir, store)->block, function_at(ir, *user)->block))
            return true;
    return false;
}

bool handlers_leave_to_callback(const Function *function, ValueId block, ValueId leave)
{
    const IrFunction *ir = function->ir;
    for (ValueId store = block; store < leave; store++)
        if (function_at(ir, store)->op == OP_STORE &&
            function_base(ir, function_operand(ir, store, 0)) == block &&
            function_dominates(ir, function_at(ir, store)->block, function_at(ir, leave)->block) &&
            !is_passed_after(function, block, store))
            return goes_with_callback(function, block);
    return false;
}
