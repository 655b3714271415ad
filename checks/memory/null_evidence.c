#include "checks/memory/null_evidence.h"

#include "analysis/engine/branches.h"
#include "analysis/engine/loops.h"
#include "analysis/facts/effects.h"
#include "analysis/facts/null_tests.h"
#include "analysis/facts/nullness.h"
#include "checks/memory/null_results.h"
#include "ir/names.h"

// As when a macro grows an array only if it is full, which an array that is null always is.
static bool has_passed_macro(const Violation *violation)
{
    for (uint32_t index = 0; index < violation->since; index++) {
        const Branch *branch = &violation->branches.items[index];
        if (branch->is_assumed && function_at(violation->at->function->ir, branch->at)->flags & IS_IN_MACRO)
            return true;
    }
    return false;
}

// A loop may always replace a null that has been put into memory, as when it builds a list on a sentinel.
static bool has_passed_loop(const Violation *violation)
{
    for (uint32_t index = 0; index < violation->since; index++)
        if (violation->branches.items[index].is_assumed &&
            branches_is_in_loop_head(violation->at->function->ir, violation->branches.items[index].at))
            return trace_instruction(violation->attribute.origin)->op == OP_STORE;
    return false;
}

static bool may_be_null(const Checker *checker, const Function *function, ValueId value, uint32_t distance);

static bool may_be_given_null(const Checker *checker, const Function *function, uint32_t input,
                              uint32_t distance)
{
    vector_each (const Point, call, &function->callers) {
        const Function *caller = facts_function(checker->facts, call->function);
        ValueId argument = program_argument(caller, call->value, function->ir->inputs.items[input].number);
        if (argument != NONE && may_be_null(checker, caller, argument, distance + 1))
            return true;
    }
    return false;
}

// Whether there is a null in view that a value may be.
static bool may_be_null(const Checker *checker, const Function *function, ValueId value, uint32_t distance)
{
    const Instruction *source = function_at(function->ir, value);
    if (source->op == OP_CONSTANT || distance > FARTHEST_NULL)
        return function_is_constant(function->ir, value, 0);
    if (source->op == OP_PHI || source->op == OP_SELECT) {
        for (uint32_t index = source->op == OP_SELECT; index < source->operand_count; index++)
            if (may_be_null(checker, function, function_operand(function->ir, value, index), distance + 1))
                return true;
        return false;
    }
    if (null_tests_of(checker->arena, function, value).count)
        return false;
    if (source->op == OP_PARAMETER)
        return may_be_given_null(checker, function, (uint32_t)source->number, distance);
    FunctionId callee = function->callees[value] ? call_graph_callee(function->callees[value]) : NONE;
    if (callee != NONE)
        return null_may_be_returned(checker->facts, facts_function(checker->facts, callee));
    const Model *model = program_model_at(function, value);
    return model && !model->is_never_null;
}

bool null_is_never_passed(const Checker *checker, const Function *function, ValueId value)
{
    const Instruction *parameter = function_at(function->ir, value);
    return parameter->op == OP_PARAMETER && function->callers.count &&
           !may_be_given_null(checker, function, (uint32_t)parameter->number, 0);
}

// As in `if (!p && n == 0)`, where a null with another `n` may be impossible.
static bool is_tested_further(const Violation *violation)
{
    const IrFunction *ir = violation->at->function->ir;
    const Branch *next = path_check_first_branch(violation);
    const Block *block = next ? &ir->blocks.items[function_at(ir, next->at)->block] : NULL;
    return next && next->is_assumed && block->predecessor_count == 1 &&
           block->dominator == trace_instruction(violation->attribute.origin)->block;
}

// Whether a call may not return: one through a pointer, as to a user's error handler, one of C++, which may
// throw, or one that may reach an exit, as a logger does for some levels.
static bool may_give_up(const Checker *checker, const Function *function, ValueId call, uint32_t depth)
{
    const Callee *callee = function->callees[call];
    if (!program_callee_name(function, call) || function_at(function->ir, call)->flags & IS_CXX_CALL ||
        effects_never_returns(checker->facts, function, call) || (callee->model && callee->model->may_exit))
        return true;
    vector_each (const FunctionId, id, &callee->functions) {
        const Function *body = facts_function(checker->facts, *id);
        for (ValueId value = 0; depth && value < body->ir->instructions.count; value++)
            if (body->callees[value] && may_give_up(checker, body, value, depth - 1))
                return true;
    }
    return false;
}

// A function that reports through a hook, and that most of its callers follow with a return, does come back.
static bool is_known_to_return(const Checker *checker, const Function *function, ValueId call)
{
    FunctionId id = call_graph_callee(function->callees[call]);
    if (id == NONE || !program_returns_value(facts_function(checker->facts, id)))
        return false;
    const Points *calls = &facts_function(checker->facts, id)->callers;
    uint32_t count = 0;
    vector_each (const Point, other, calls) {
        const IrFunction *ir = facts_function(checker->facts, other->function)->ir;
        ValueId end = function_terminator(ir, function_at(ir, other->value)->block);
        count += function_at(ir, end - 1)->op == OP_LEAVE;
    }
    return count >= FEWEST_BELIEVERS && 2 * count > calls->count;
}

// Whether the path has come through a block that only a null leads to, and in which it may have ended.
static bool has_passed_handler(const Checker *checker, const Violation *violation)
{
    const Function *function = violation->at->function;
    const IrFunction *ir = function->ir;
    for (uint32_t index = 0; index <= violation->since && index < violation->branches.count; index++) {
        const Branch *branch = &violation->branches.items[index];
        BlockId side = function_successors(ir, function_at(ir, branch->at)->block).items[branch->successor];
        const Block *block = &ir->blocks.items[side];
        for (ValueId value = block->first;
             branch->subject == violation->attribute.symbol && value < block->end; value++)
            if (block->predecessor_count == 1 && function->callees[value] && value < violation->at->at &&
                may_give_up(checker, function, value, 2) && !is_known_to_return(checker, function, value))
                return true;
    }
    return false;
}

// Whether the null side of a test is code of its own, which leads straight to the use or only reports the
// null.
static bool is_expected(const Violation *violation)
{
    const Trace *test = violation->attribute.origin;
    const IrFunction *ir = test->function->ir;
    BlockId side = function_successors(ir, trace_instruction(test)->block).items[test->operand];
    const Block *block = &ir->blocks.items[side];
    bool has_call = false;
    for (ValueId value = block->first; value < block->end; value++)
        has_call |= function_is_call(ir, value);
    return block->predecessor_count == 1 &&
           (function_dominates(ir, side, trace_instruction(violation->at)->block) ||
            (has_call && block->successor_count == 1));
}

// A test speaks for the name that it tests, and is needless if it is of a parameter that no caller leaves
// null.
static bool is_test_credible(const Checker *checker, const Violation *violation)
{
    const Function *function = violation->at->function;
    const IrFunction *ir = function->ir;
    ValueId tested = branches_tested_pointer(ir, function_operand(ir, violation->attribute.origin->at, 0));
    ValueId used = trace_pointer(violation->at);
    if (null_is_never_passed(checker, function, tested))
        return false;
    if (used == NONE || used == tested)
        return used == tested;
    // The test that ends a walk along a list says nothing of the next walk.
    if (branches_is_in_loop_head(ir, violation->attribute.origin->at) && branches_is_in_loop_head(ir, used))
        return false;
    bool are_loads = function_at(ir, tested)->op == OP_LOAD && function_at(ir, used)->op == OP_LOAD;
    const char *first =
        (are_loads ? names_of_place : names_of_value)(checker->arena, function->unit, ir, tested);
    const char *second =
        (are_loads ? names_of_place : names_of_value)(checker->arena, function->unit, ir, used);
    return first && second && text_equal(first, second);
}

// A loop that sets the pointer in every round is taken to run.
static bool is_before_first_round(const Trace *origin)
{
    const IrFunction *ir = origin->function->ir;
    return trace_instruction(origin)->op == OP_PHI && branches_is_in_loop_head(ir, origin->at) &&
           !loops_may_keep(ir, origin->at);
}

// As in `while (p && p->next) p = p->next;`, which ends on null only if it starts there.
static bool stops_at_last(const Checker *checker, const Trace *test)
{
    const IrFunction *ir = test->function->ir;
    ValueId cursor = branches_tested_pointer(ir, function_operand(ir, test->at, 0));
    if (cursor == NONE || function_at(ir, cursor)->op != OP_PHI || !branches_is_in_loop_head(ir, cursor))
        return false;
    const Instruction *step =
        function_at(ir, function_operand(ir, cursor, function_at(ir, cursor)->operand_count - 1));
    for (ValueId load = cursor; step->op == OP_LOAD && step->field && function_at(ir, load) < step; load++)
        if (function_at(ir, load)->op == OP_LOAD && function_at(ir, load)->field == step->field &&
            null_tests_of(checker->arena, test->function, load).count)
            return true;
    return false;
}

// An assertion that is compiled out may say that the pointer is set.
static bool is_vouched_for(const Trace *use)
{
    return trace_has_operand(use) && nullness_has_hidden_use(use->function, trace_pointer(use));
}

// Whether the test is of the result of a call that may well return null, and the way from there to the use is
// part of the same statement: `if (!p && is_quiet) return; *p`, or `if (!p || p->bad) { if (verbose)
// print(p); }`.
static bool mishandles_result(const Checker *checker, const Violation *violation)
{
    const Function *function = violation->at->function;
    const IrFunction *ir = function->ir;
    const Trace *test = violation->attribute.origin;
    ValueId tested = branches_tested_pointer(ir, function_operand(ir, test->at, 0));
    FunctionId callee =
        tested != NONE && function->callees[tested] ? call_graph_callee(function->callees[tested]) : NONE;
    const Branch *next = path_check_first_branch(violation);
    BlockId side = function_successors(ir, trace_instruction(test)->block).items[test->operand];
    if (callee == NONE || violation->since != 1 || function_at(ir, next->at)->block != side ||
        trace_pointer(violation->at) != tested ||
        !null_may_be_returned(checker->facts, facts_function(checker->facts, callee)))
        return false;
    // A condition on an argument, or on what another call says, may be the one on which the null is returned.
    ValueId subject = function_operand(ir, next->at, 0);
    while (function_at(ir, subject)->op == OP_COMPARE || function_at(ir, subject)->op == OP_CAST ||
           function_at(ir, subject)->op == OP_ARITHMETIC)
        subject = function_operand(ir, subject, 0);
    return function_at(ir, subject)->op == OP_LOAD && function_at(ir, subject)->field;
}

// Whether the function has refused a number that is too large before it searches, as in
// `if (id >= count) return; while (p && p->id != id) p = p->next;`.
static bool has_checked_range(const Violation *violation)
{
    const IrFunction *ir = violation->at->function->ir;
    vector_each (const Branch, branch, &violation->branches) {
        ValueId compare = function_operand(ir, branch->at, 0);
        if (branch->is_guard && function_at(ir, compare)->op == OP_COMPARE &&
            function_at(ir, compare)->detail > PREDICATE_UNEQUAL &&
            !branches_is_in_loop_head(ir, branch->at) && branches_depend_on(ir, compare, OP_PARAMETER) &&
            branches_depend_on(ir, compare, OP_LOAD))
            return true;
    }
    return false;
}

bool null_is_credible(const Checker *checker, const Violation *violation)
{
    // The callbacks that one function is given need not all be reached in the same way.
    if (violation->context && violation->kind == NULL_FORBIDDEN)
        return false;
    if (violation->attribute.state == NULL_WRITTEN && violation->attribute.origin->at == violation->at->at)
        return true;
    if (is_vouched_for(violation->at) || has_passed_handler(checker, violation))
        return false;
    if (violation->attribute.state == NULL_RETURNED)
        return null_result_is_credible(checker, violation);
    if (violation->attribute.state == NULL_TESTED && mishandles_result(checker, violation))
        return true;
    // A later branch that leads to the use may well be taken only when the pointer is set.
    if (path_check_is_guarded(violation))
        return false;
    // What a function's own search or precaution is about, its callers often know.
    bool is_entry = path_check_is_entry(checker, violation->at->function);
    if (violation->attribute.tag == CAUSE_SEARCH && !is_entry)
        return false;
    if (branches_is_in_loop_head(violation->at->function->ir, violation->attribute.origin->at) &&
        has_checked_range(violation))
        return false;
    if (violation->attribute.state == NULL_TESTED)
        return (is_expected(violation) || (violation->kind == NULL_DEREFERENCE && is_entry)) &&
               !is_tested_further(violation) && !stops_at_last(checker, violation->attribute.origin) &&
               is_test_credible(checker, violation);
    // So it is with the branches that have passed its assignments by.
    for (uint32_t index = 0; !is_entry && index < violation->branches.count; index++)
        if (violation->branches.items[index].is_assumed &&
            !branches_depend_on(
                violation->at->function->ir,
                function_operand(violation->at->function->ir, violation->branches.items[index].at, 0),
                OP_CALL))
            return false;
    return violation->attribute.tag != CAUSE_CONVENTION && violation->attribute.tag != CAUSE_NO_CASE &&
           !has_passed_macro(violation) && !has_passed_loop(violation) &&
           !is_before_first_round(violation->attribute.origin);
}
