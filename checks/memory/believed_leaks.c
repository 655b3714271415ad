#include "checks/memory/believed_leaks.h"

#include "analysis/domains/heap.h"
#include "analysis/domains/refcount/refcount.h"
#include "analysis/facts/releases.h"

// So many callers of a wrapper refute what those of its helper suggest, as with a getter over a general
// store.
enum { FEWEST_REFUTERS = 8 };

static bool leaks_by_habit(const Checker *checker, Point call, uint32_t operand)
{
    const Function *caller = facts_function(checker->facts, call.function);
    Variable variable = {call.value, operand != 0, 0};
    if (operand && operand < function_at(caller->ir, call.value)->operand_count)
        variable.value = function_operand(caller->ir, call.value, operand);
    vector_each (const Violation, other, &checker->engine->outcomes[call.function].violations)
        if (other->domain == &heap_domain && !other->context && other->attribute.origin &&
            other->attribute.origin->at == call.value &&
            (!path_check_is_on_failure(other) || !releases_exist(checker->facts, caller, variable)))
            return true;
    return false;
}

// Where more than a few callers seem to leak a result, and not only by overlooking a failure, the others free
// it only by choice, as after a search.
const Trace *believed_leak_find_call(const Checker *checker, const Trace *origin)
{
    const Trace *inner = origin->inner ? believed_leak_find_call(checker, origin->inner) : NULL;
    FunctionId callee = call_graph_callee(origin->function->callees[origin->at]);
    if (callee == NONE || origin->operand == TRACE_INDIRECT)
        return inner;
    const Belief *belief = &checker->engine->graph.beliefs[callee];
    uint32_t leaks = 0;
    vector_each (const Point, other, &facts_function(checker->facts, callee)->callers)
        leaks += leaks_by_habit(checker, *other, belief->operand);
    bool is_shaken = 4 * leaks > belief->frees + 1;
    if (inner)
        return is_shaken && leaks >= FEWEST_REFUTERS ? NULL : inner;
    return belief->frees && !is_shaken ? origin : NULL;
}

bool believed_leak_is_counted(const Checker *checker, const Trace *origin)
{
    vector_each (const Violation, other,
                 &checker->engine->outcomes[facts_id(checker->facts, origin->function)].violations)
        if (other->domain == &refcount_domain &&
            (other->kind == FAULT_SURPLUS || other->kind == FAULT_SURPLUS_IN_LOOP) &&
            other->attribute.origin->at == origin->at)
            return true;
    return false;
}

bool believed_leak_is_credible(const Checker *checker, const Violation *leak)
{
    return believed_leak_find_call(checker, leak->attribute.origin) &&
           !believed_leak_is_counted(checker, leak->attribute.origin);
}
