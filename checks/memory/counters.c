#include "checks/memory/counters.h"

#include "analysis/engine/call_graph.h"
#include "analysis/limits.h"

// Returns the body that a call with one argument runs, or null.
static const Function *find_body(const Facts *facts, const Function *function, ValueId call)
{
    bool is_unary =
        function_at(function->ir, call)->op == OP_CALL && function_at(function->ir, call)->operand_count == 2;
    FunctionId body = is_unary ? call_graph_callee(function->callees[call]) : NONE;
    return body == NONE || facts_input_count(facts, body) != 1 ? NULL : facts_function(facts, body);
}

// The IR does not say which way an atomic operation goes.
static bool steps_by(const IrFunction *ir, ValueId store, int64_t step)
{
    ValueId sum = function_operand(ir, store, 1);
    const Instruction *operation = function_at(ir, sum);
    if (function_at(ir, store)->flags & IS_ATOMIC)
        return operation->op != OP_CONSTANT;
    return operation->op == OP_ARITHMETIC && operation->detail <= OPERATOR_SUBTRACT &&
           function_is_constant(ir, function_operand(ir, sum, 1),
                                operation->detail == OPERATOR_ADD ? step : -step);
}

// Returns the member of its parameter that a function changes by a step, or 0.
static FieldKey find_counter(const Function *function, int64_t step)
{
    const IrFunction *ir = function->ir;
    for (ValueId store = 0; store < ir->instructions.count; store++) {
        const Instruction *instruction = function_at(ir, store);
        if (instruction->op == OP_STORE && instruction->field &&
            function_base(ir, function_operand(ir, store, 0)) == ir->inputs.items[0].value &&
            steps_by(ir, store, step))
            return instruction->field;
    }
    return 0;
}

static uint32_t ways_of(const Facts *facts, const Function *function)
{
    return facts_summary(facts, function)->inputs[0].at_depth[0].ways;
}

bool counters_are_paired(const Facts *facts, const Function *function, ValueId retain, ValueId release)
{
    const Function *taker = find_body(facts, function, retain);
    const Function *giver = taker ? find_body(facts, function, release) : NULL;
    if (!giver || taker->ir->instructions.count > SMALL_FUNCTION ||
        ways_of(facts, taker) & (WAY_FREED | WAY_STORED) || !(ways_of(facts, giver) & WAY_FREED))
        return false;
    FieldKey counter = find_counter(taker, 1);
    return counter && counter == find_counter(giver, -1);
}
