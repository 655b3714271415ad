#include "checks/free_evidence.h"

#include "analysis/domains/heap.h"
#include "analysis/engine/branches.h"
#include "analysis/engine/loops.h"

// As with two members of a union, or two arms that one flag chooses between.
static bool may_exclude_each_other(const Violation *violation)
{
    const Function *function = violation->at->routine->function;
    const Trace *free = violation->attribute.event;
    const Branch *before =
        violation->since < violation->branches.count ? &violation->branches.items[violation->since] : NULL;
    return before && before->is_assumed &&
           branches_depend_on(function, function_operand(function, before->at, 0), OP_LOAD) &&
           !function_dominates(function, trace_instruction(free)->block,
                               trace_instruction(violation->at)->block) &&
           path_check_is_guarded_by(violation, OP_LOAD);
}

static bool is_element(const Function *function, ValueId value)
{
    Op op = (Op)function_at(function, value)->op;
    return op == OP_INDEX ||
           ((op == OP_LOAD || op == OP_OFFSET) && is_element(function, function_operand(function, value, 0)));
}

// If a loop has computed the pointer anew, only the engine's picture of the loop says that it is the same.
static bool is_computed_again(const Violation *violation)
{
    const Function *function = violation->at->routine->function;
    ValueId pointer = trace_pointer(violation->at);
    if (pointer == NONE ||
        (pointer != trace_pointer(violation->attribute.event) && !is_element(function, pointer)) ||
        function_at(function, pointer)->op <= OP_SLOT || loops_may_keep(function, pointer))
        return false;
    for (uint32_t index = 0; index < violation->since; index++) {
        const Branch *branch = &violation->branches.items[index];
        BlockId from = function_at(function, branch->at)->block;
        BlockId to = function_successors(function, from).items[branch->successor];
        BlockId block = function_at(function, pointer)->block;
        if (violation->at->at <= violation->attribute.event->at && (to <= block || from == block))
            return true;
    }
    return false;
}

// A callee that is explored for two arguments that alias knows nothing else of its caller's memory.
static bool rests_on_callers_memory(const Violation *violation)
{
    const Function *function = violation->at->routine->function;
    vector_each (const Branch, branch, &violation->branches)
        if (violation->context && branch->is_assumed && branch->subject != violation->attribute.symbol &&
            branches_depend_on(function, function_operand(function, branch->at, 0), OP_LOAD))
            return true;
    return false;
}

// As when each case of a switch gives the variable a new value.
static bool has_matched_no_case(const Violation *violation)
{
    for (uint32_t index = 0; index < violation->since; index++) {
        const Branch *branch = &violation->branches.items[index];
        if (branch->subject && !branch->is_guard && path_check_matches_no_case(violation, index))
            return true;
    }
    return false;
}

bool dangling_is_credible(const Violation *violation)
{
    return !has_matched_no_case(violation) && !rests_on_callers_memory(violation) &&
           !may_exclude_each_other(violation) && !is_computed_again(violation);
}

bool invalid_free_is_credible(const Violation *violation)
{
    return !path_check_is_guarded_by(violation, OP_LOAD);
}
