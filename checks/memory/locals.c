#include "checks/memory/locals.h"

#include "analysis/domains/heap.h"
#include "analysis/facts/releases.h"

// For each function that leaves a type of struct alone, so many calls must dispose of one.
enum { DISPOSALS_FOR_EACH_LEAK = 2 };

typedef struct {
    const Function *function;
    ValueId slot;
    uint32_t record; // 0 for no struct
} Local;

static Local local_in(const Function *function, ValueId call, uint32_t operand)
{
    const IrFunction *ir = function->ir;
    if (!operand || operand >= function_at(ir, call)->operand_count || !function->callees[call])
        return (Local){0};
    ValueId slot = function_base(ir, function_operand(ir, call, operand));
    return (Local){function, slot,
                   function_at(ir, slot)->op == OP_SLOT ? program_parameter(function, call, operand)->record
                                                        : 0};
}

static Local holder_of(const Violation *leak)
{
    const Trace *origin = leak->attribute.origin;
    return local_in(origin->function, origin->at, origin->operand == TRACE_INDIRECT ? origin->holder : 0);
}

static bool is_disposed_of(const Checker *checker, Local local)
{
    return releases_exist(checker->facts, local.function, (Variable){local.slot, true, ANY_OFFSET});
}

bool locals_is_abandoned(const Checker *checker, const Violation *leak)
{
    Local local = holder_of(leak);
    return local.record && takers_leave_alone(checker->facts, local.function, local.slot);
}

// Counts the calls that are there to free what is in a local struct of some type.
static uint32_t count_disposals(const Checker *checker, uint32_t record)
{
    uint32_t count = 0;
    vector_each (const Function, function, &checker->facts->program.functions) {
        if (!function->ir->inputs.count || !takers_of_input(checker->facts, function, 0)->freed ||
            program_input(function, 0)->record != record || program_returns_value(function))
            continue;
        vector_each (const Point, call, &function->callers)
            count +=
                local_in(facts_function(checker->facts, call->function), call->value, 1).record == record;
    }
    return count;
}

static uint32_t count_leaking_functions(const Checker *checker, uint32_t record)
{
    uint32_t count = 0;
    for (FunctionId id = 0; id < checker->facts->program.functions.count; id++) {
        bool leaks = false;
        vector_each (const Violation, other, &checker->engine->outcomes[id].violations)
            leaks |= other->domain == &heap_domain && other->kind == HEAP_LEAK_AT_RETURN &&
                     holder_of(other).record == record && !is_disposed_of(checker, holder_of(other));
        count += leaks;
    }
    return count;
}

// After a loan, or far down, the path may have lost the condition on which a callee allocates in a struct.
bool locals_need_no_disposal(const Checker *checker, const Violation *leak)
{
    const Trace *inner = leak->attribute.origin->inner;
    bool was_lent = leak->attribute.flags & HEAP_WAS_LENT;
    Local local = holder_of(leak);
    if (!local.record || !(was_lent || (inner && inner->inner)) || is_disposed_of(checker, local))
        return false;
    uint32_t leaks = count_leaking_functions(checker, local.record);
    return (leaks > 1 || was_lent) &&
           count_disposals(checker, local.record) < DISPOSALS_FOR_EACH_LEAK * leaks;
}
