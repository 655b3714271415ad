#include "checks/memory/failures.h"

#include "analysis/domains/heap.h"
#include "analysis/engine/branches.h"
#include "analysis/engine/error_outputs.h"
#include "analysis/facts/null_tests.h"
#include "checks/memory/members.h"

ValueId failures_found_zero(const IrFunction *ir, const Branch *branch)
{
    ValueId condition = function_operand(ir, branch->at, 0);
    if (!branches_found_equal(ir, branch) || !function_is_constant(ir, function_operand(ir, condition, 1), 0))
        return NONE;
    ValueId value = function_operand(ir, condition, 0);
    if (function_at(ir, value)->op == OP_CAST)
        value = function_operand(ir, value, 0);
    return function_at(ir, value)->type == TYPE_INTEGER ? value : NONE;
}

// A result may go through a member, or through a variable whose address is taken.
static ValueId source_of(const IrFunction *ir, ValueId value)
{
    ValueId variable = function_at(ir, value)->op == OP_LOAD ? function_operand(ir, value, 0) : NONE;
    if (variable == NONE || function_at(ir, variable)->op != OP_SLOT)
        return members_stored_value(ir, value);
    ValueId last = value - 1;
    while (last > variable &&
           (function_at(ir, last)->op == OP_LOAD || !function_has_operand(ir, last, variable)))
        last--;
    bool is_stored = function_at(ir, last)->op == OP_STORE && function_operand(ir, last, 0) == variable &&
                     function_dominates(ir, function_at(ir, last)->block, function_at(ir, value)->block);
    return is_stored ? function_operand(ir, last, 1) : value;
}

static bool tests(const IrFunction *ir, ValueId condition, ValueId value)
{
    Op op = (Op)function_at(ir, condition)->op;
    if (op == OP_LOAD)
        return source_of(ir, condition) == value;
    IndexList operands = function_operands(ir, condition);
    for (uint32_t index = 0; (op == OP_CAST || op == OP_COMPARE || op == OP_PHI) && index < operands.count;
         index++)
        if (operands.items[index] < condition && tests(ir, operands.items[index], value))
            return true;
    return condition == value;
}

static bool is_found_negative(const IrFunction *ir, const Branch *branch)
{
    ValueId condition = function_operand(ir, branch->at, 0);
    const Instruction *compare = function_at(ir, condition);
    if (branches_found_equal(ir, branch))
        return function_is_constant(ir, function_operand(ir, condition, 1), -1);
    return compare->op == OP_COMPARE &&
           compare->detail == (branch->successor ? PREDICATE_LESS_OR_EQUAL : PREDICATE_LESS) &&
           function_is_constant(ir, function_operand(ir, condition, !branch->successor), 0);
}

static bool is_found_null(const IrFunction *ir, const Branch *branch)
{
    BlockId block = function_at(ir, branch->at)->block;
    BlockId if_null = NONE;
    return null_tests_subject(ir, block, &if_null) != NONE &&
           function_successors(ir, block).items[branch->successor] == if_null;
}

bool failures_take_for_unfinished(const IrFunction *ir, const Branch *branch, ValueId pointer)
{
    BlockId block = function_at(ir, branch->at)->block;
    BlockId if_null = NONE;
    if (!block || function_at(ir, branch->at)->op != OP_BRANCH)
        return false;
    ValueId member = branches_subject(ir, branch);
    return function_at(ir, member)->op == OP_LOAD &&
           function_base(ir, function_operand(ir, member, 0)) == pointer &&
           (function_at(ir, member)->type == TYPE_POINTER ? is_found_null(ir, branch)
                                                          : is_found_negative(ir, branch)) &&
           null_tests_subject(ir, ir->blocks.items[block].dominator, &if_null) == pointer &&
           function_successors(ir, block).items[branch->successor] == if_null;
}

static bool is_found_positive(const IrFunction *ir, const Branch *branch)
{
    ValueId condition = function_operand(ir, branch->at, 0);
    const Instruction *compare = function_at(ir, condition);
    return compare->op == OP_COMPARE &&
           compare->detail == (branch->successor ? PREDICATE_LESS_OR_EQUAL : PREDICATE_LESS) &&
           function_is_constant(ir, function_operand(ir, condition, branch->successor), 0);
}

static bool is_found_to_succeed(const IrFunction *ir, const Branch *branch, const PathSummary *callee)
{
    return function_at(ir, branch->at)->op == OP_BRANCH &&
           (is_found_negative(ir, &(Branch){.at = branch->at, .successor = !branch->successor}) ||
            (is_found_positive(ir, branch) && summary_has_failure(callee)));
}

// As a function does that describes its failure in a struct.
static bool writes_only_on_failure(const PathSummary *callee)
{
    bool has_success = false;
    vector_each (const SummaryCase, one, &callee->cases) {
        if (!summary_is_failure(one) && one->writes.count)
            return false;
        has_success |= !summary_is_failure(one);
    }
    return has_success;
}

// As `if (convert(&text))` does, of a callee that returns 0 or -1.
static bool is_found_negative_by_truth(const IrFunction *ir, const Branch *branch, const PathSummary *callee)
{
    Ranges positive = ranges_between(1, INT64_MAX);
    vector_each (const SummaryCase, one, &callee->cases)
        if (one->result_classes & ranges_classes(&positive))
            return false;
    return function_at(ir, branch->at)->op == OP_BRANCH &&
           failures_found_zero(ir, &(Branch){.at = branch->at, .successor = !branch->successor}) != NONE;
}

// In `while (read_line(&buffer))`, the buffer lasts from round to round, and the end of the loop is no
// failure.
static bool refills_struct(const Trace *origin, const Branch *test)
{
    return origin->operand == TRACE_INDIRECT && branches_is_in_loop_head(origin->function->ir, test->at);
}

// Whether the path has given up on the word of the callee that allocates, and so takes it that there is
// nothing to free.
static bool trusts_failure(const Checker *checker, const Violation *violation, const Handlers *handlers)
{
    const Trace *origin = violation->attribute.origin;
    const IrFunction *ir = origin->function->ir;
    const Branch *first = path_check_first_branch(violation);
    if (!first || !handlers->is_held || !origin->inner ||
        !tests(ir, function_operand(ir, first->at, 0), origin->at))
        return false;
    const PathSummary *callee =
        engine_summary(checker->engine, facts_id(checker->facts, origin->inner->function));
    if (is_found_to_succeed(ir, first, callee) || refills_struct(origin, first) ||
        writes_only_on_failure(callee))
        return false;
    if (violation->attribute.flags & HEAP_HOLDER_FREED &&
        handlers_are_passed_by(ir, first, &handlers->blocks, false))
        return true;
    BlockId taken = function_successors(ir, function_at(ir, first->at)->block).items[first->successor];
    vector_each (const BlockId, block, &handlers->blocks)
        if (function_dominates(ir, taken, *block))
            return false;
    return is_found_negative(ir, first) || is_found_negative_by_truth(ir, first, callee) ||
           handlers_are_passed_by(ir, first, &handlers->blocks, false);
}

// Returns the variable that a chain of members starts from, as `context` in `context->error->code`.
static ValueId root_of(const IrFunction *ir, ValueId value)
{
    value = function_base(ir, value);
    return function_at(ir, value)->op == OP_LOAD ? root_of(ir, function_operand(ir, value, 0)) : value;
}

static bool may_be_set_by(const Checker *checker, const Trace *call, ValueId load)
{
    const IrFunction *ir = call->function->ir;
    IndexList arguments = function_operands(ir, call->at);
    vector_each (const ValueId, argument, &arguments)
        if (call->operand == TRACE_RESULT && *argument == function_base(ir, function_operand(ir, load, 0)))
            return true;
    // What the callee leaves in a struct is often tested too, and is no error.
    if (call->operand != TRACE_RESULT &&
        (call->operand == TRACE_INDIRECT || root_of(ir, load) == root_of(ir, arguments.items[call->operand])))
        return false;
    return function_at(ir, load)->field &&
           accesses_callee_may(checker->accesses, call->function->callees[call->at], ACCESS_WRITE,
                               accesses_key(call->function, load));
}

// A flag is compared with zero or with a code, while a count or a position is compared with a bound.
static bool is_found_set(const IrFunction *ir, const Branch *branch)
{
    const Instruction *condition = function_at(ir, function_operand(ir, branch->at, 0));
    return condition->op != OP_COMPARE || condition->detail <= PREDICATE_UNEQUAL ||
           is_found_negative(ir, branch);
}

// Whether the path has given up on an error that the allocating callee may have noted in a struct, in place
// of testing what it has returned.
static bool trusts_error_flag(const Checker *checker, const Violation *violation, const Handlers *handlers)
{
    const Trace *origin = violation->attribute.origin;
    const IrFunction *ir = origin->function->ir;
    const Branch *first = path_check_first_branch(violation);
    if (!first || !first->is_assumed || !origin->inner || !handlers->takers.count)
        return false;
    ValueId load = branches_subject(ir, first);
    if (!is_found_set(ir, first) || function_at(ir, load)->op != OP_LOAD || load < origin->at ||
        function_at(ir, load)->type != TYPE_INTEGER)
        return false;
    for (ValueId between = origin->at + 1; between < load; between++)
        if (function_is_call(ir, between))
            return false;
    return may_be_set_by(checker, origin, load);
}

// Whether the path has given up on the error that the allocating call reports, such as a `GError`. By
// convention its other outputs are then empty.
static bool trusts_error_output(const Checker *checker, const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    const IrFunction *ir = origin->function->ir;
    const Branch *first = path_check_first_branch(violation);
    if (!first || !first->is_assumed || violation->attribute.flags & HEAP_IS_ERROR ||
        function_at(ir, first->at)->op != OP_BRANCH || is_found_null(ir, first))
        return false;
    ValueId error = branches_subject(ir, first);
    uint32_t parameter = error_outputs_find(&checker->facts->program, origin->function, origin->at);
    return parameter && function_at(ir, error)->op == OP_LOAD &&
           function_operand(ir, error, 0) == program_argument(origin->function, origin->at, parameter);
}

// A text that a library has made is not empty, so `if (asprintf(&text, ...) <= 0)` only tests for a failure.
static bool takes_empty_for_failure(const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    const IrFunction *ir = origin->function->ir;
    const Branch *first = path_check_first_branch(violation);
    const Model *model = trace_model(origin);
    return first && model && model->allocates.success == SUCCESS_COUNT_NOT_MINUS_ONE &&
           function_at(ir, first->at)->op == OP_BRANCH &&
           tests(ir, function_operand(ir, first->at, 0), origin->at) &&
           is_found_positive(ir, &(Branch){.at = first->at, .successor = !first->successor});
}

static bool is_found_to_fail(const IrFunction *ir, const Branch *branch, ValueId call)
{
    ValueId tested = null_tests_subject(ir, function_at(ir, branch->at)->block, &(BlockId){0});
    if (tested != NONE && source_of(ir, tested) == call)
        return is_found_null(ir, branch);
    return failures_found_zero(ir, branch) != NONE || is_found_negative(ir, branch);
}

// An error goes with a result that says so, which the engine does not know of every callee.
static bool has_error_on_success(const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    const IrFunction *ir = origin->function->ir;
    for (uint32_t index = 0; violation->attribute.flags & HEAP_IS_ERROR && index < violation->since;
         index++) {
        const Branch *branch = &violation->branches.items[index];
        if (tests(ir, function_operand(ir, branch->at, 0), origin->at) &&
            !is_found_to_fail(ir, branch, origin->at))
            return true;
    }
    return false;
}

bool failures_excuse_leak(const Checker *checker, const Violation *leak, const Handlers *handlers)
{
    return trusts_failure(checker, leak, handlers) || trusts_error_flag(checker, leak, handlers) ||
           trusts_error_output(checker, leak) || takes_empty_for_failure(leak) || has_error_on_success(leak);
}

bool failures_cause_return(const Violation *leak)
{
    const IrFunction *ir = leak->at->function->ir;
    if (leak->kind != HEAP_LEAK_AT_RETURN || !leak->since)
        return false;
    const Branch *last = &leak->branches.items[0];
    ValueId tested = null_tests_subject(ir, function_at(ir, last->at)->block, &(BlockId){0});
    if (!last->is_guard || function_at(ir, last->at)->op != OP_BRANCH ||
        branches_is_in_loop_head(ir, last->at))
        return false;
    if (tested != NONE && function_at(ir, tested)->type == TYPE_POINTER)
        return function_is_call(ir, tested) && is_found_null(ir, last);
    return is_found_negative(ir, last) && branches_depend_on(ir, function_operand(ir, last->at, 0), OP_CALL);
}
