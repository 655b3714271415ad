#include "analysis/facts/beliefs.h"

#include "analysis/facts/captures.h"
#include "analysis/facts/effects.h"
#include "analysis/facts/takers.h"
#include "analysis/limits.h"

// Whether a call has no other purpose than to free its one argument, or to give up a reference to it.
static bool is_release(const Function *function, const Capture *capture)
{
    return capture->ways & WAY_FREED && function_at(function->ir, capture->instruction)->op == OP_CALL &&
           takers_may_be_disposal(function, capture->instruction);
}

// Whether a value is the address of a variable to which the function itself assigns nothing but null.
static bool is_empty_local(const Function *function, ValueId value)
{
    IndexList users = program_users(function, value);
    vector_each (const ValueId, user, &users)
        if (function_at(function->ir, *user)->op == OP_STORE &&
            !function_is_constant(function->ir, function_operand(function->ir, *user, 1), 0))
            return false;
    return function_at(function->ir, value)->op == OP_SLOT;
}

static void weigh_call(const Facts *facts, Point call, Belief *belief)
{
    const Function *caller = facts_function(facts, call.function);
    if (belief->operand >= function_at(caller->ir, call.value)->operand_count)
        return;
    ValueId value = belief->operand ? function_operand(caller->ir, call.value, belief->operand) : call.value;
    if (belief->operand && !is_empty_local(caller, value))
        return;
    Arena arena = {0};
    Captures captures = captures_find(&arena, facts, caller, value, belief->operand != 0, MOST_USES);
    bool is_freed = false;
    bool is_handed_on = false;
    vector_each (const Capture, capture, &captures.points) {
        is_handed_on |= !function_is_call(caller->ir, capture->instruction) && capture->ways & WAYS_ESCAPED;
        is_freed |= capture->instruction != call.value && is_release(caller, capture);
    }
    belief->frees += is_freed;
    belief->calls += is_freed || !is_handed_on;
    arena_free(&arena);
}

static bool is_held_by_most(const Facts *facts, const Function *function, Belief *belief)
{
    vector_each (const Point, call, &function->callers) {
        weigh_call(facts, *call, belief);
        if (3 * (belief->calls - belief->frees) > function->callers.count)
            return false;
    }
    return belief->frees >= FEWEST_BELIEVERS && 3 * belief->frees >= 2 * belief->calls;
}

// Who owns what comes out of a container of `void *` depends on the container.
static bool takes_from_container(const Facts *facts, const Function *function)
{
    uint32_t ways = 0;
    for (uint32_t input = 0; input < function->ir->inputs.count; input++)
        for (uint32_t depth = 1; depth < DEPTH_COUNT; depth++)
            ways |= facts_summary(facts, function)->inputs[input].at_depth[depth].ways;
    return ways & WAY_RETURNED && program_own_signature(function)->result.flags & DECLARED_VOID_POINTEE &&
           function->ir->inputs.count <= 2;
}

static bool is_only_returned(const Function *function, ValueId value)
{
    IndexList users = program_users(function, value);
    vector_each (const ValueId, user, &users) {
        Op op = (Op)function_at(function->ir, *user)->op;
        if (op != OP_RETURN && op != OP_COMPARE)
            return false;
    }
    return true;
}

// As `return table[index];` does: it takes nothing out, and counts no reference. What its callers free, they
// also remove.
static bool only_looks_up(const Function *function)
{
    const IrFunction *ir = function->ir;
    for (ValueId value = 0; value < ir->instructions.count; value++) {
        const Instruction *instruction = function_at(ir, value);
        ValueId result = instruction->op == OP_RETURN && instruction->operand_count
                             ? function_operand(ir, value, 0)
                             : NONE;
        if (instruction->op == OP_STORE ||
            (result != NONE &&
             (function_at(ir, result)->op != OP_LOAD || !is_only_returned(function, result) ||
              function_at(ir, function_operand(ir, result, 0))->op != OP_INDEX)))
            return false;
    }
    return true;
}

static bool only_searches(const Facts *facts, const Function *function, uint32_t depth);

static bool only_reads(const Model *model)
{
    return !((model->memory[REGION_ARGUMENTS] | model->memory[REGION_LIBRARY] | model->memory[REGION_OTHER]) &
             WRITES);
}

static bool may_be_output(const Function *function, ValueId value)
{
    const Instruction *argument = function_at(function->ir, value);
    if (argument->op != OP_PARAMETER)
        return argument->op == OP_SLOT;
    const Declared *declared = program_input(function, (uint32_t)argument->number);
    return declared->kind == DECLARED_POINTER && !declared->record &&
           !(declared->flags & (DECLARED_CONST_POINTEE | DECLARED_VOID_POINTEE));
}

// A variadic call whose result is ignored, and that is given no place to fill.
static bool is_logging(const Function *function, ValueId call)
{
    IndexList operands = function_operands(function->ir, call);
    vector_each (const ValueId, operand, &operands)
        if (may_be_output(function, *operand))
            return false;
    return program_called(function, call)->is_variadic && !program_users(function, call).count;
}

static bool is_part_of_search(const Facts *facts, const Function *function, ValueId value, uint32_t depth)
{
    const IrFunction *ir = function->ir;
    const Callee *callee = function->callees[value];
    if (!effects_of_instruction(facts, function, value).writes)
        return true;
    if (!callee)
        return function_at(ir, value)->op == OP_STORE &&
               function_at(ir, function_operand(ir, value, 0))->op == OP_PARAMETER;
    if (callee->model && callee->model->allocates.at.kind != PLACE_NONE)
        return false;
    if (effects_never_returns(facts, function, value) || is_logging(function, value))
        return true;
    if (callee->model)
        return only_reads(callee->model);
    return callee->is_complete && callee->functions.count == 1 && depth < DEEPEST_HELPER &&
           only_searches(facts, facts_function(facts, callee->functions.items[0]), depth + 1);
}

static bool only_searches(const Facts *facts, const Function *function, uint32_t depth)
{
    for (ValueId value = 0; value < function->ir->instructions.count; value++)
        if (!is_part_of_search(facts, function, value, depth))
            return false;
    return true;
}

bool beliefs_only_searches(const Facts *facts, const Function *function)
{
    return only_searches(facts, function, 0);
}

static Belief find_belief(const Facts *facts, const Function *function)
{
    DeclaredKind result = (DeclaredKind)program_own_signature(function)->result.kind;
    Belief belief = {0};
    if (result == DECLARED_POINTER && !takes_from_container(facts, function) && !only_looks_up(function) &&
        is_held_by_most(facts, function, &belief))
        return belief;
    for (uint32_t input = 0; result == DECLARED_INTEGER && input < function->ir->inputs.count; input++) {
        belief = (Belief){.operand = input + 1};
        if (facts_summary(facts, function)->inputs[input].at_depth[0].ways & WAY_OVERWRITTEN &&
            !program_input(function, input)->record && is_held_by_most(facts, function, &belief))
            return belief;
    }
    return (Belief){0};
}

Belief *beliefs_find(Arena *arena, const Facts *facts)
{
    Belief *beliefs = arena_array(arena, Belief, facts->program.functions.count);
    vector_each (const Function, function, &facts->program.functions) {
        if (function->callers.count < FEWEST_BELIEVERS || function->ir->head.kind != FUNCTION_PLAIN)
            continue;
        Belief belief = find_belief(facts, function);
        if (belief.frees && !beliefs_only_searches(facts, function))
            beliefs[facts_id(facts, function)] = belief;
    }
    return beliefs;
}
