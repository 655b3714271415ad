#include "checks/repeats.h"

#include "analysis/engine/branches.h"

#include <string.h>

// A call that is given a local keeps its state there, as an iterator does.
static bool is_same_call(const IrFunction *ir, ValueId left, ValueId right)
{
    IndexList own = function_operands(ir, left);
    IndexList others = function_operands(ir, right);
    vector_each (const ValueId, operand, &own)
        if (function_at(ir, *operand)->op == OP_SLOT)
            return false;
    return !memcmp(own.items, others.items, own.count * sizeof *own.items);
}

static bool are_alike(const IrFunction *ir, ValueId left, ValueId right, uint32_t depth)
{
    const Instruction *first = function_at(ir, left);
    const Instruction *second = function_at(ir, right);
    if (left == right || first->op != second->op || first->operand_count != second->operand_count ||
        depth == 2 * DEEPEST_CONDITION)
        return left == right;
    if (function_is_call(ir, left))
        return is_same_call(ir, left, right);
    bool is_alike = (first->op == OP_CONSTANT || first->op == OP_LOAD || first->op == OP_OFFSET ||
                     first->op == OP_CAST || first->op == OP_ARITHMETIC || first->op == OP_COMPARE) &&
                    first->number == second->number && first->detail == second->detail;
    for (uint32_t index = 0; is_alike && index < first->operand_count; index++)
        is_alike =
            are_alike(ir, function_operand(ir, left, index), function_operand(ir, right, index), depth + 1);
    return is_alike;
}

bool repeats_are_alike(const IrFunction *ir, ValueId left, ValueId right)
{
    return are_alike(ir, left, right, 0);
}

// Whether a place that a value is computed from is a local, which only this function and its callees change,
// or is stored to between two instructions.
static bool is_changed_between(const IrFunction *ir, ValueId value, ValueId from, ValueId to)
{
    Op op = (Op)function_at(ir, value)->op;
    if (op == OP_COMPARE || op == OP_CAST || op == OP_ARITHMETIC)
        return is_changed_between(ir, function_operand(ir, value, 0), from, to);
    if (op == OP_LOAD && function_at(ir, function_base(ir, function_operand(ir, value, 0)))->op == OP_SLOT)
        return true;
    for (ValueId store = from; op == OP_LOAD && store < to; store++)
        if (function_at(ir, store)->op == OP_STORE &&
            repeats_are_alike(ir, function_operand(ir, store, 0), function_operand(ir, value, 0)))
            return true;
    return false;
}

// Whether two branches make the same comparison, or `==` and `!=`, and come to opposite conclusions.
static bool contradicts(const IrFunction *ir, const Branch *earlier, const Branch *later)
{
    ValueId left = function_operand(ir, earlier->at, 0);
    ValueId right = function_operand(ir, later->at, 0);
    const Instruction *first = function_at(ir, left);
    const Instruction *second = function_at(ir, right);
    if (left == right || !later->is_assumed || function_at(ir, earlier->at)->op != OP_BRANCH ||
        function_at(ir, later->at)->op != OP_BRANCH)
        return false;
    bool is_negated = first->op == OP_COMPARE && second->op == OP_COMPARE &&
                      first->detail != second->detail && first->detail <= PREDICATE_UNEQUAL &&
                      second->detail <= PREDICATE_UNEQUAL;
    bool is_same =
        is_negated ? repeats_are_alike(ir, function_operand(ir, left, 0), function_operand(ir, right, 0)) &&
                         repeats_are_alike(ir, function_operand(ir, left, 1), function_operand(ir, right, 1))
                   : repeats_are_alike(ir, left, right);
    return is_same && (earlier->successor == later->successor) == is_negated &&
           !is_changed_between(ir, right, earlier->at, later->at);
}

bool repeats_change_answer(const Violation *violation, const Trace *event)
{
    const IrFunction *ir = violation->at->function->ir;
    const Branch *branches = violation->branches.items;
    for (uint32_t later = 0; later < violation->branches.count; later++)
        for (uint32_t earlier = later + 1; earlier < violation->branches.count; earlier++)
            if (branches[earlier].at < event->at && branches[later].at > event->at &&
                branches[later].subject != violation->attribute.symbol &&
                contradicts(ir, &branches[earlier], &branches[later]) &&
                !function_dominates(ir, trace_instruction(event)->block,
                                    function_at(ir, branches[later].at)->block))
                return true;
    return false;
}

// Whether the path takes a branch again after the event.
static bool is_taken_again(const Violation *violation, const Branch *branch)
{
    for (uint32_t index = 0; index < violation->since; index++)
        if (violation->branches.items[index].at == branch->at &&
            violation->branches.items[index].successor == branch->successor)
            return true;
    return false;
}

bool repeats_take_same_arm(const Violation *violation)
{
    return violation->since < violation->branches.count &&
           is_taken_again(violation, &violation->branches.items[violation->since]);
}

// As in `seen & BIT`, or `index == wanted`.
static bool tests_progress(const IrFunction *ir, ValueId condition)
{
    const Instruction *compare = function_at(ir, condition);
    if (compare->op != OP_COMPARE || compare->detail > PREDICATE_UNEQUAL)
        return false;
    ValueId value = function_operand(ir, condition, 0);
    while (function_at(ir, value)->op == OP_CAST ||
           (function_at(ir, value)->op == OP_ARITHMETIC && function_at(ir, value)->detail == OPERATOR_AND))
        value = function_operand(ir, value, 0);
    return function_at(ir, value)->op == OP_PHI && function_at(ir, value)->type == TYPE_INTEGER &&
           branches_is_in_loop_head(ir, value);
}

bool repeats_take_unique_arm(const Violation *violation, const Trace *event)
{
    const IrFunction *ir = violation->at->function->ir;
    for (uint32_t index = violation->since;
         repeats_take_same_arm(violation) && index < violation->branches.count; index++) {
        const Branch *branch = &violation->branches.items[index];
        if (!branches_is_in_loop_head(ir, branch->at) &&
            tests_progress(ir, function_operand(ir, branch->at, 0)) &&
            function_dominates(ir, function_at(ir, branch->at)->block, trace_instruction(event)->block) &&
            is_taken_again(violation, branch))
            return true;
    }
    return false;
}
