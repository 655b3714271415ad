#include "checks/memory/descriptors.h"

#include "analysis/engine/branches.h"

#include <unistd.h>

// Returns the descriptor that a call closes, itself or through so many wrappers; or NONE.
static ValueId find_closed(const Facts *facts, const Function *function, ValueId call, uint32_t depth)
{
    const Callee *callee = function->callees[call];
    if (!callee || function_at(function->ir, call)->operand_count < 2)
        return NONE;
    ValueId descriptor = function_operand(function->ir, call, 1);
    if (callee->model)
        return callee->model->closes ? descriptor : NONE;
    FunctionId body = call_graph_callee(callee);
    if (!depth || body == NONE || function_at(function->ir, descriptor)->type != TYPE_INTEGER)
        return NONE;
    const Function *wrapper = facts_function(facts, body);
    for (ValueId inner = 0; wrapper->ir->inputs.count && inner < wrapper->ir->instructions.count; inner++)
        if (find_closed(facts, wrapper, inner, depth - 1) == wrapper->ir->inputs.items[0].value)
            return descriptor;
    return NONE;
}

// Returns the counter of a loop that a value is, give or take a constant; or NONE.
static ValueId find_counter(const IrFunction *ir, ValueId value)
{
    const Instruction *phi = function_at(ir, value);
    if (phi->op == OP_ARITHMETIC)
        return find_counter(ir, function_operand(ir, value, 0));
    bool counts = phi->op == OP_PHI && branches_is_in_loop_head(ir, value) &&
                  function_at(ir, function_operand(ir, value, phi->operand_count - 1))->op == OP_ARITHMETIC;
    return counts ? value : NONE;
}

static bool passes_block(const Violation *leak, BlockId block)
{
    vector_each (const Branch, branch, &leak->branches)
        if (function_at(leak->at->function->ir, branch->at)->block == block)
            return true;
    return false;
}

static bool is_only_tested(const Trace *origin)
{
    IndexList users = program_users(origin->function, origin->at);
    vector_each (const ValueId, user, &users)
        if (function_at(origin->function->ir, *user)->op != OP_COMPARE)
            return false;
    return origin->operand == TRACE_RESULT;
}

static bool is_constant_above_streams(const IrFunction *ir, ValueId value)
{
    return function_at(ir, value)->op == OP_CONSTANT && function_at(ir, value)->number > STDERR_FILENO;
}

static bool opens_between(const Function *function, ValueId first, ValueId last)
{
    for (ValueId call = first + 1; call < last; call++)
        if (program_model_at(function, call) && program_model_at(function, call)->allocates.is_resource &&
            function_dominates(function->ir, function_at(function->ir, call)->block,
                               function_at(function->ir, last)->block))
            return true;
    return false;
}

// A new descriptor gets the lowest number that is free, as in `close(0); dup(fd);`. A loop that closes one
// number after another either frees that, or later closes this one too.
static bool settles_number(const Violation *leak, ValueId call, ValueId closed)
{
    const Trace *origin = leak->attribute.origin;
    const IrFunction *ir = origin->function->ir;
    ValueId counter = find_counter(ir, closed);
    if (call > origin->at)
        return counter != NONE && passes_block(leak, function_at(ir, counter)->block);
    if (is_only_tested(origin))
        return true;
    ValueId lowest = counter == NONE ? closed : function_operand(ir, counter, 0);
    return (counter != NONE || function_at(ir, closed)->op == OP_CONSTANT) &&
           !is_constant_above_streams(ir, lowest) &&
           function_dominates(ir, function_at(ir, counter == NONE ? call : counter)->block,
                              trace_instruction(origin)->block) &&
           !opens_between(origin->function, call, origin->at);
}

bool descriptors_excuse_leak(const Checker *checker, const Violation *leak)
{
    const Trace *origin = leak->attribute.origin;
    if (origin->operand != TRACE_RESULT || trace_instruction(origin)->type != TYPE_INTEGER)
        return false;
    for (ValueId call = 0; call < origin->function->ir->instructions.count; call++) {
        ValueId closed = find_closed(checker->facts, origin->function, call, 1);
        if (closed != NONE && settles_number(leak, call, closed))
            return true;
    }
    return !program_users(origin->function, origin->at).count;
}
