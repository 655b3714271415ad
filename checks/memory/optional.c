#include "checks/memory/optional.h"

#include "analysis/domains/heap.h"

// So many calls that seem to leak are no oversights, if they are a fair share of all.
enum { FEWEST_UNFREED = 4, CALLS_FOR_EACH_UNFREED = 4 };

// Whether a case has found that an allocation has failed.
static bool is_short(const PathSummary *callee, const SummaryCase *one)
{
    vector_each (const Constraint, condition, &one->constraints)
        if (callee->symbols.items[condition->symbol].kind == SYM_NEW &&
            ranges_equal(condition->ranges, &RANGES_ZERO))
            return true;
    return false;
}

// As a function does that works in place when it can.
static bool may_return_argument(const PathSummary *callee, const Trace *call)
{
    const IrFunction *ir = call->function->ir;
    vector_each (const SummaryCase, one, &callee->cases) {
        const SymExpr *result = &callee->symbols.items[one->results[0].symbol];
        if (result->kind == SYM_PARAMETER && result->id + 1 < trace_instruction(call)->operand_count &&
            !function_is_constant(ir, function_operand(ir, call->at, result->id + 1), 0) &&
            !is_short(callee, one))
            return true;
    }
    return false;
}

// Whether a block is passed by, on a way that goes on to the same code, as one arm of an `if` is.
static bool is_in_arm(const IrFunction *ir, BlockId block)
{
    for (; block; block = ir->blocks.items[block].dominator) {
        IndexList sides = function_successors(ir, ir->blocks.items[block].dominator);
        vector_each (const BlockId, side, &sides)
            if (*side != block && ir->blocks.items[block].predecessor_count == 1 &&
                function_at(ir, function_terminator(ir, *side) - 1)->op != OP_LEAVE)
                return true;
    }
    return false;
}

static bool is_conditional(const Trace *allocation)
{
    return allocation && (is_in_arm(allocation->function->ir, trace_instruction(allocation)->block) ||
                          is_conditional(allocation->inner));
}

static bool is_often_unfreed(const Checker *checker, const Function *callee)
{
    uint32_t count = 0;
    vector_each (const Point, call, &callee->callers)
        count += path_check_has_fault_from(checker, *call, &heap_domain);
    return count >= FEWEST_UNFREED && CALLS_FOR_EACH_UNFREED * count >= callee->callers.count;
}

bool optional_excuses_leak(const Checker *checker, const Violation *leak, const Handlers *handlers)
{
    const Trace *origin = leak->attribute.origin;
    const Callee *callee = origin->function->callees[origin->at];
    FunctionId body = callee ? call_graph_callee(callee) : NONE;
    if (body == NONE)
        return false;
    if (origin->operand == TRACE_RESULT)
        return !program_users(origin->function, origin->at).count &&
               may_return_argument(engine_summary(checker->engine, body), origin);
    return origin->operand == TRACE_INDIRECT && !handlers->frees.count && is_conditional(origin->inner) &&
           is_often_unfreed(checker, facts_function(checker->facts, body));
}
