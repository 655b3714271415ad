#include "checks/memory/optional.h"

#include "analysis/domains/heap.h"

// So many calls that seem to leak are no oversights, if they are a fair share of all.
enum { FEWEST_UNFREED = 4, CALLS_FOR_EACH_UNFREED = 4 };

// As a function does that works in place when it can.
static bool may_return_argument(const PathSummary *callee)
{
    vector_each (const SummaryCase, one, &callee->cases)
        if (callee->symbols.items[one->results[0].symbol].kind == SYM_PARAMETER)
            return true;
    return false;
}

static bool may_succeed_without(const PathSummary *callee)
{
    vector_each (const SummaryCase, one, &callee->cases) {
        bool allocates = false;
        vector_each (const Attribute, effect, &one->effects)
            allocates |= effect->domain == &heap_domain && effect->state == HEAP_OWNED;
        if (!allocates && one->writes.count && !summary_is_failure(one))
            return true;
    }
    return false;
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
    const PathSummary *summary = engine_summary(checker->engine, body);
    if (origin->operand == TRACE_RESULT)
        return !program_users(origin->function, origin->at).count && may_return_argument(summary);
    return origin->operand == TRACE_INDIRECT && !handlers->frees.count && may_succeed_without(summary) &&
           is_often_unfreed(checker, facts_function(checker->facts, body));
}
