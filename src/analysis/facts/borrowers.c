#include "analysis/facts/borrowers.h"

#include "analysis/facts/releases.h"
#include "analysis/limits.h"

enum { MOST_INPUTS = 32 };

typedef struct {
    uint32_t freed, left; // calls whose argument is an allocation that the caller frees, or does not
} Votes;

static void vote(const Facts *facts, const uint8_t *gifts, Point call, uint32_t operand, Votes *votes)
{
    const Function *caller = facts_function(facts, call.function);
    const IrFunction *ir = caller->ir;
    ValueId argument = function_operand(ir, call.value, operand);
    Variable variable = {argument, function_at(ir, argument)->op == OP_SLOT, ANY_OFFSET};
    if (function_at(ir, argument)->op == OP_LOAD) {
        variable = (Variable){.is_slot = true};
        variable.value = function_strip_offsets(ir, function_operand(ir, argument, 0), &variable.offset);
    }
    Op op = (Op)function_at(ir, variable.value)->op;
    if (variable.is_slot ? op != OP_SLOT : op != OP_CALL && op != OP_PHI)
        return;
    bool is_released = releases_exist(facts, caller, variable);
    if (is_released && releases_follow(facts, caller, call.value, variable))
        votes->freed++;
    else
        votes->left += givers_give(gifts, caller, argument) || is_released;
}

static bool is_borrowed(const Facts *facts, const uint8_t *gifts, const Function *function, uint32_t input)
{
    const InputSummary *known = &facts_summary(facts, function)->inputs[input];
    uint32_t ways = known->at_depth[0].ways | known->at_depth[1].ways;
    if (!(ways & WAYS_ESCAPED) || program_input(function, input)->flags & DECLARED_VOID_POINTEE)
        return false;
    Votes votes = {0};
    vector_each (const Point, call, &function->callers)
        if (input + 1 < function_at(facts_function(facts, call->function)->ir, call->value)->operand_count &&
            votes.freed + votes.left < MOST_VOTES &&
            LENDERS_FOR_EACH_GIVER * votes.left <= function->callers.count)
            vote(facts, gifts, *call, input + 1, &votes);
    return votes.freed >= FEWEST_BELIEVERS && votes.freed >= LENDERS_FOR_EACH_GIVER * votes.left;
}

uint32_t *borrowers_find(Arena *arena, const Facts *facts, const uint8_t *gifts)
{
    const Program *program = &facts->program;
    uint32_t *borrowers = arena_array(arena, uint32_t, program->functions.count);
    vector_each (const Function, function, &program->functions)
        for (uint32_t input = 0; function->callers.count >= FEWEST_BELIEVERS &&
                                 input < function->ir->inputs.count && input < MOST_INPUTS;
             input++)
            borrowers[facts_id(facts, function)] |= (uint32_t)is_borrowed(facts, gifts, function, input)
                                                    << input;
    return borrowers;
}

bool borrowers_borrow(const uint32_t *borrowers, const Function *function, ValueId call, uint32_t operand)
{
    const Callee *callee = function->callees[call];
    return callee->is_complete && callee->functions.count == 1 && operand - 1 < MOST_INPUTS &&
           borrowers[callee->functions.items[0]] >> (operand - 1) & 1;
}
