#include "checks/memory/leak_evidence.h"

#include "analysis/domains/heap.h"
#include "analysis/engine/branches.h"
#include "analysis/engine/engine.h"
#include "analysis/facts/null_tests.h"
#include "checks/memory/believed_leaks.h"
#include "checks/memory/descriptors.h"
#include "checks/memory/failures.h"
#include "checks/memory/locals.h"
#include "checks/memory/null_evidence.h"
#include "checks/memory/optional.h"
#include "checks/repeats.h"

enum { MANY_CALLERS = 8 };

// Whether a path has taken what the allocating callee has made to be empty, by its first character or by the
// length that the callee has left beside it.
static bool finds_output_empty(const Violation *violation, const Handlers *handlers, const Branch *branch)
{
    const Trace *origin = violation->attribute.origin;
    const IrFunction *ir = origin->function->ir;
    ValueId load = failures_found_zero(ir, branch);
    if (load == NONE || function_at(ir, load)->op != OP_LOAD)
        return false;
    ValueId address = function_operand(ir, load, 0);
    if (branch->is_assumed && origin->inner && handlers->is_held && function_at(ir, load)->number == 1 &&
        function_at(ir, address)->op == OP_LOAD && map_get(&handlers->seen, address) != NONE)
        return true;
    // Where only the callers show that there is an allocation, the callee's own word counts for more.
    bool is_in_doubt = branch->is_assumed || violation->attribute.flags & HEAP_IS_BELIEVED;
    IndexList arguments = function_operands(ir, origin->at);
    vector_each (const ValueId, argument, &arguments) {
        bool is_local = function_at(ir, *argument)->op == OP_SLOT;
        bool is_output = (is_local || function_is_member_address(ir, *argument)) &&
                         repeats_are_alike(ir, address, *argument);
        if (is_output ? is_in_doubt : is_local && function_base(ir, address) == *argument)
            return true;
    }
    return false;
}

static bool is_counter(const IrFunction *ir, ValueId value, uint32_t distance)
{
    const Instruction *source = function_at(ir, value);
    IndexList operands = function_operands(ir, value);
    for (uint32_t index = 0; (source->op == OP_PHI || source->op == OP_CAST) && distance < LONGEST_CHAIN &&
                             index < operands.count;
         index++)
        if (is_counter(ir, operands.items[index], distance + 1))
            return true;
    return source->op == OP_ARITHMETIC && source->detail == OPERATOR_ADD;
}

// A sum that has grown along with the allocation is not zero, although the engine does not know its terms.
static bool finds_counter_zero(const IrFunction *ir, const Branch *branch)
{
    ValueId value = failures_found_zero(ir, branch);
    return branch->is_assumed && value != NONE && is_counter(ir, value, 0);
}

// As in `if (view.obj) PyBuffer_Release(&view);`. A model does not say which members the library has set.
static bool asks_whether_set_up(const Trace *origin, const Handlers *handlers, const Branch *branch)
{
    const IrFunction *ir = origin->function->ir;
    return trace_innermost(origin)->operand == TRACE_INDIRECT &&
           branches_depend_on(ir, function_operand(ir, branch->at, 0), OP_LOAD) && !branch->is_guard &&
           !branches_is_in_loop_head(ir, branch->at) &&
           handlers_are_passed_by(ir, branch, &handlers->blocks, true);
}

// As in `if (p->count != PINNED && --p->count == 0) free(p);`, after a callee may have changed the count.
static bool asks_block_itself(const Trace *origin, const Handlers *handlers, const Branch *branch)
{
    const IrFunction *ir = origin->function->ir;
    ValueId load = branches_subject(ir, branch);
    return branch->is_assumed && !branch->is_guard && !handlers->is_held &&
           function_at(ir, load)->op == OP_LOAD && function_at(ir, load)->type == TYPE_INTEGER &&
           function_at(ir, branch->at)->flags & IS_IN_MACRO &&
           map_get(&handlers->seen, function_base(ir, function_operand(ir, load, 0))) != NONE &&
           handlers_are_passed_by(ir, branch, &handlers->takers, false);
}

static bool is_doubtful(const Checker *checker, const Violation *violation, const Handlers *handlers,
                        uint32_t index)
{
    const IrFunction *ir = violation->at->function->ir;
    const Branch *branch = &violation->branches.items[index];
    const Trace *origin = violation->attribute.origin;
    // The engine has not seen what such a block starts out with.
    bool is_opaque = violation->attribute.flags & HEAP_IS_BELIEVED || trace_model(origin);
    if (finds_output_empty(violation, handlers, branch) || finds_counter_zero(ir, branch) ||
        asks_whether_set_up(origin, handlers, branch) || asks_block_itself(origin, handlers, branch) ||
        (is_opaque && branch->is_assumed && failures_take_for_unfinished(ir, branch, origin->at)) ||
        (branch->subject && handlers_are_in_every_case(ir, branch, &handlers->takers)))
        return true;
    if (!branch->subject || branch->is_guard || handlers->is_abandoned ||
        branches_depend_on(ir, function_operand(ir, branch->at, 0), OP_CALL))
        return false;
    if (path_check_matches_no_case(violation, index))
        return handlers_are_passed_by(ir, branch, &handlers->blocks, false);
    // A place for a result, which every caller gives. An earlier test may have made the assumption.
    ValueId tested = branches_tested_pointer(ir, function_operand(ir, branch->at, 0));
    if (tested != NONE && null_is_never_passed(checker, origin->function, tested) &&
        handlers_are_passed_by(ir, branch, &handlers->stores, true))
        return true;
    if (!branch->is_assumed)
        return false;
    // The count of a list or an array that has just been filled, unless this is the loop that fills it.
    if (branches_is_in_loop_head(ir, branch->at))
        return !(violation->attribute.flags & HEAP_HOLDER_FREED && branch->at < origin->at) &&
               handlers_are_passed_by(
                   ir, branch,
                   handlers->is_held || handlers->is_in_array ? &handlers->takers : &handlers->stores, true);
    // The state of an object that is to hold it, or that says whether it has been handed on.
    if (branches_depend_on(ir, function_operand(ir, branch->at, 0), OP_LOAD) &&
        (handlers_are_passed_by(ir, branch, &handlers->stores, false) ||
         (handlers->stores.count && handlers->is_held &&
          handlers_are_passed_by(ir, branch, &handlers->blocks, true))))
        return true;
    // The flag that goes with an optional allocation.
    return !function_dominates(ir, trace_instruction(origin)->block, function_at(ir, branch->at)->block) &&
           handlers_are_passed_by(ir, branch, &handlers->takers, true);
}

// A library call that is never tested is expected to succeed, and its failure would be the greater trouble.
static bool rests_on_untested_failure(const Violation *violation)
{
    const Trace *call = violation->attribute.event;
    if (!(violation->attribute.flags & HEAP_DECLINED) || !trace_model(call) ||
        trace_instruction(call)->type != TYPE_POINTER)
        return false;
    IndexList users = program_users(call->function, call->at);
    vector_each (const ValueId, user, &users)
        if (!function_is_call(call->function->ir, *user))
            return false;
    return true;
}

// A call that is given nothing but the pointer, and whose result is not used, is there to release it. If it
// does not, a count of references or an owner says so. And one whose status is ignored is expected to
// succeed.
static bool has_been_given_away(const Violation *violation)
{
    const Trace *call = violation->attribute.event;
    return violation->attribute.flags & HEAP_DECLINED &&
           (trace_instruction(call)->operand_count == 2 || trace_instruction(call)->type == TYPE_INTEGER) &&
           !program_users(call->function, call->at).count && !trace_model(call);
}

// An insertion is not refused if a lookup in the same container has just found nothing.
static bool follows_lookup(const Checker *checker, const Violation *violation)
{
    const Trace *insertion = violation->attribute.event;
    if (!(violation->attribute.flags & HEAP_DECLINED) || insertion->operand < 2)
        return false;
    const IrFunction *ir = insertion->function->ir;
    for (ValueId value = 0; value < violation->attribute.origin->at; value++)
        if (function_is_call(ir, value) && function_at(ir, value)->operand_count > 2 &&
            null_tests_of(checker->arena, insertion->function, value).count &&
            function_at(ir, value)->type == TYPE_POINTER &&
            function_operand(ir, value, 1) == function_operand(ir, insertion->at, 1))
            return true;
    return false;
}

// Where most callers seem to leak what one function allocates, some function that takes it over has probably
// been misread.
static bool is_the_rule(const Checker *checker, const Function *allocator)
{
    uint32_t count = 0;
    vector_each (const Point, call, &allocator->callers)
        count += path_check_has_fault_from(checker, *call, &heap_domain);
    return count >= MANY_CALLERS && 2 * count > allocator->callers.count;
}

// Where only a later free says that a callee does not take it over, that free may be the one that undoes a
// failure, or a flag may say whether it is due. So the path must fail itself, and go round no free.
static bool may_have_handed_on(const Violation *violation, const Handlers *handlers)
{
    const Function *function = violation->at->function;
    if (!(violation->attribute.flags & HEAP_IS_VOUCHED_FOR))
        return false;
    for (uint32_t index = 0; index < violation->since; index++)
        if (!violation->branches.items[index].is_guard &&
            handlers_are_passed_by(function->ir, &violation->branches.items[index], &handlers->frees, true))
            return true;
    return handlers_leave_to_callback(violation->at->function, violation->attribute.origin->at,
                                      violation->at->at) ||
           (!path_check_is_on_failure(violation) && !failures_cause_return(violation));
}

// A plug-in may stay loaded for good. It is lost only if the function would otherwise keep or close it, and
// gives up because a call that would have put it to use has failed.
static bool may_stay_open(const Violation *violation, const Handlers *handlers)
{
    const Model *model = trace_model(trace_innermost(violation->attribute.origin));
    if (!model || !model->may_stay_open)
        return false;
    return !(violation->attribute.flags & HEAP_DECLINED) ||
           !(handlers->stores.count + handlers->frees.count) ||
           !(path_check_is_on_failure(violation) || failures_cause_return(violation));
}

bool leak_is_credible(const Checker *checker, const Violation *violation)
{
    const Trace *inner = violation->attribute.origin->inner;
    if (inner && violation->attribute.flags & HEAP_DECLINED && is_the_rule(checker, inner->function))
        return false;
    if (violation->attribute.flags & HEAP_IS_BELIEVED && !believed_leak_is_credible(checker, violation))
        return false;
    // A callee that is explored for one callback knows nothing of the state which that callback goes by.
    if (violation->context && violation->attribute.origin->operand == TRACE_INDIRECT)
        return false;
    // The start of such a path is not on record, so nothing could be held against it.
    if (violation->since == MOST_BRANCHES) {
        checker->engine->outcomes[facts_id(checker->facts, violation->at->function)].limits_hit |=
            1U << LIMIT_BRANCHES;
        return false;
    }
    if (repeats_change_answer(checker, violation, violation->attribute.origin) ||
        repeats_take_unique_arm(checker, violation, violation->attribute.origin))
        return false;
    Handlers handlers = handlers_find(checker, violation->attribute.origin);
    if ((handlers.is_in_alloca && violation->attribute.event) || may_have_handed_on(violation, &handlers))
        return false;
    handlers.is_abandoned = locals_is_abandoned(checker, violation);
    for (uint32_t index = 0; index < violation->since; index++)
        if (is_doubtful(checker, violation, &handlers, index))
            return false;
    return !locals_need_no_disposal(checker, violation) &&
           !failures_excuse_leak(checker, violation, &handlers) && !rests_on_untested_failure(violation) &&
           !follows_lookup(checker, violation) && !has_been_given_away(violation) &&
           !descriptors_excuse_leak(checker, violation) && !may_stay_open(violation, &handlers) &&
           !optional_excuses_leak(checker, violation, &handlers);
}
