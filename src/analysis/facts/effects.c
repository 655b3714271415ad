#include "analysis/facts/effects.h"

// What code that cannot be seen may do. `may_wait` is left out, or every such call would hide the pointers
// that a thread still has.
static const Effects UNSEEN = {.reads = true, .writes = true, .may_release = true, .may_stop = true};

static void add(Effects *effects, Effects more)
{
    effects->reads |= more.reads;
    effects->writes |= more.writes;
    effects->may_release |= more.may_release;
    effects->may_wait |= more.may_wait;
    effects->may_stop |= more.may_stop;
}

static bool releases_an_argument(const Function *function, ValueId call, const Model *model)
{
    const Instruction *instruction = function_at(function->ir, call);
    for (uint32_t index = 1; index < instruction->operand_count; index++)
        if (model_has(model->releases, unit_argument(function->unit, instruction, index)->number) &&
            !function_is_constant(function->ir, function_operand(function->ir, call, index), 0))
            return true;
    return false;
}

// A release may be the last one, and what then runs can do anything.
static Effects effects_of_model(const Function *function, ValueId call, const Model *model)
{
    bool runs_other_code =
        model->may_release || model->calls.count || releases_an_argument(function, call, model);
    return (Effects){.reads = true,
                     .writes = true,
                     .may_release = runs_other_code || model->synchronizes,
                     .may_wait = model->waits,
                     .may_stop = runs_other_code || model->may_not_return};
}

static Effects effects_of_call(const Facts *facts, const Function *function, ValueId call)
{
    const Callee *callee = function->callees[call];
    Effects effects = facts_knows_callees(facts, function, call) ? (Effects){0} : UNSEEN;
    if (callee->model)
        add(&effects, effects_of_model(function, call, callee->model));
    vector_each (const FunctionId, body, &callee->functions)
        add(&effects, facts_summary_of(facts, *body)->effects);
    return effects;
}

static bool is_shared(const IrFunction *ir, ValueId access, uint32_t operand)
{
    return function_at(ir, function_base(ir, function_operand(ir, access, operand)))->op != OP_SLOT;
}

static bool may_loop_for_ever(const IrFunction *ir, ValueId terminator)
{
    const Instruction *instruction = function_at(ir, terminator);
    IndexList successors = function_successors(ir, instruction->block);
    vector_each (const BlockId, successor, &successors)
        if (*successor <= instruction->block && !(instruction->flags & IS_FINITE_LOOP))
            return true;
    return false;
}

Effects effects_of_instruction(const Facts *facts, const Function *function, ValueId value)
{
    const IrFunction *ir = function->ir;
    const Instruction *instruction = function_at(ir, value);
    Op op = (Op)instruction->op;
    if (function_is_call(ir, value))
        return effects_of_call(facts, function, value);
    if (value == function_terminator(ir, instruction->block))
        return (Effects){.may_stop = op == OP_THROW || op == OP_UNREACHABLE || may_loop_for_ever(ir, value)};
    // Through a volatile or atomic access, a loop may wait for the outside, and another thread may learn that
    // it can release an object.
    bool is_observed = instruction->flags & (IS_VOLATILE | IS_ATOMIC);
    return (Effects){.reads = (op == OP_LOAD && is_shared(ir, value, 0)) ||
                              (op == OP_COPY && is_shared(ir, value, 1)),
                     .writes = (op == OP_STORE || op == OP_COPY || op == OP_FILL) && is_shared(ir, value, 0),
                     .may_release = is_observed,
                     .may_stop = is_observed};
}

Effects effects_of_function(const Facts *facts, const Function *function)
{
    Effects effects = facts_varies(facts, function) ? UNSEEN : (Effects){0};
    effects.may_stop |= facts_summary(facts, function)->is_recursive;
    for (ValueId value = 0; value < function->ir->instructions.count; value++)
        if (function_at(function->ir, value)->op >= OP_OPAQUE) // those before only compute
            add(&effects, effects_of_instruction(facts, function, value));
    return effects;
}

static bool may_return_from(const Facts *facts, const Function *function, ValueId call, FunctionId body)
{
    const Summary *summary = facts_summary_of(facts, body);
    IndexList operands = function_operands(function->ir, call);
    for (uint32_t input = 0; input + 1 < operands.count && input < facts_input_count(facts, body); input++) {
        const Instruction *argument = function_at(function->ir, operands.items[input + 1]);
        if (!summary->inputs[input].returns_if_set && argument->op == OP_CONSTANT && argument->number)
            return false;
    }
    return summary->may_return;
}

bool effects_never_returns(const Facts *facts, const Function *function, ValueId value)
{
    const Callee *callee = function->callees[value];
    if (!callee)
        return false;
    if (facts->standard == STANDARD_SOURCE && program_called(function, value)->promises & PROMISE_FAILURE)
        return true;
    if (callee->model)
        return callee->model->never_returns &&
               !(callee->model->reports_failure && facts->standard != STANDARD_SOURCE);
    for (uint32_t index = 0; callee->is_complete && index < callee->functions.count; index++)
        if (may_return_from(facts, function, value, callee->functions.items[index]))
            return false;
    return facts_knows_callees(facts, function, value);
}

bool effects_passes_through(const Facts *facts, const Function *function, BlockId block)
{
    const Block *range = &function->ir->blocks.items[block];
    for (ValueId value = range->first; value < range->end; value++)
        if (function->callees[value] && effects_never_returns(facts, function, value))
            return function_at(function->ir, range->end - 1)->op == OP_CATCH; // it may still throw
    return true;
}

bool *effects_completed_blocks(Arena *arena, const Facts *facts, const Function *function)
{
    bool *is_entered = arena_array(arena, bool, function->ir->blocks.count);
    bool *is_completed = arena_array(arena, bool, function->ir->blocks.count);
    Indices pending = {0};
    vector_push(arena, &pending, 0);
    while (pending.count) {
        BlockId block = vector_pop(&pending);
        is_completed[block] = effects_passes_through(facts, function, block);
        IndexList successors = function_successors(function->ir, block);
        for (uint32_t index = 0; is_completed[block] && index < successors.count; index++) {
            if (!is_entered[successors.items[index]])
                vector_push(arena, &pending, successors.items[index]);
            is_entered[successors.items[index]] = true;
        }
    }
    return is_completed;
}

bool *effects_returning_blocks(Arena *arena, const Facts *facts, const Function *function)
{
    return effects_returning_among(arena, function->ir, effects_completed_blocks(arena, facts, function));
}

bool *effects_returning_among(Arena *arena, const IrFunction *ir, const bool *is_completed)
{
    bool *is_returning = arena_array(arena, bool, ir->blocks.count);
    Indices pending = {0};
    for (BlockId block = 0; block < ir->blocks.count; block++)
        if (function_at(ir, function_terminator(ir, block))->op == OP_RETURN)
            vector_push(arena, &pending, block);
    while (pending.count) {
        BlockId block = vector_pop(&pending);
        if (is_returning[block] || !is_completed[block])
            continue;
        is_returning[block] = true;
        IndexList predecessors = function_predecessors(ir, block);
        vector_each (const BlockId, before, &predecessors)
            vector_push(arena, &pending, *before);
    }
    return is_returning;
}

bool effects_may_return(const Facts *facts, const Function *function)
{
    const IrFunction *ir = function->ir;
    Arena arena = {0};
    const bool *is_completed = effects_completed_blocks(&arena, facts, function);
    bool may_return = facts->standard == STANDARD_PROOF && facts_has_hidden_exit(facts, function);
    for (BlockId block = 0; block < ir->blocks.count; block++)
        may_return |= is_completed[block] && function_at(ir, function_terminator(ir, block))->op == OP_RETURN;
    arena_free(&arena);
    return may_return && !(program_own_signature(function)->promises & PROMISE_NORETURN);
}
