#include "checks/memory/free_evidence.h"

#include "analysis/domains/heap.h"
#include "analysis/engine/branches.h"
#include "analysis/engine/engine.h"
#include "analysis/engine/loops.h"
#include "checks/memory/handlers.h"
#include "checks/repeats.h"

enum { FAR_DOWN = 3 }; // calls

// As with two members of a union, or two arms that one flag chooses between.
static bool may_exclude_each_other(const Violation *violation)
{
    const IrFunction *ir = violation->at->function->ir;
    const Trace *free = violation->attribute.event;
    const Branch *before =
        violation->since < violation->branches.count ? &violation->branches.items[violation->since] : NULL;
    return before && before->is_assumed &&
           branches_depend_on(ir, function_operand(ir, before->at, 0), OP_LOAD) &&
           !function_dominates(ir, trace_instruction(free)->block, trace_instruction(violation->at)->block) &&
           path_check_is_guarded_by(violation, OP_LOAD);
}

static bool is_element(const IrFunction *ir, ValueId value)
{
    Op op = (Op)function_at(ir, value)->op;
    return op == OP_INDEX ||
           ((op == OP_LOAD || op == OP_OFFSET) && is_element(ir, function_operand(ir, value, 0)));
}

// If a loop has computed the pointer anew, only the engine's picture of the loop says that it is the same.
static bool is_computed_again(const Violation *violation)
{
    const IrFunction *ir = violation->at->function->ir;
    ValueId pointer = trace_pointer(violation->at);
    if (pointer == NONE ||
        (pointer != trace_pointer(violation->attribute.event) && !is_element(ir, pointer)) ||
        function_at(ir, pointer)->op <= OP_SLOT || loops_may_keep(ir, pointer))
        return false;
    for (uint32_t index = 0; index < violation->since; index++) {
        const Branch *branch = &violation->branches.items[index];
        BlockId from = function_at(ir, branch->at)->block;
        BlockId to = function_successors(ir, from).items[branch->successor];
        BlockId block = function_at(ir, pointer)->block;
        if (violation->at->at <= violation->attribute.event->at && (to <= block || from == block))
            return true;
    }
    return false;
}

// A callee that is explored for two arguments that alias knows nothing else of its caller's memory.
static bool rests_on_callers_memory(const Violation *violation)
{
    const IrFunction *ir = violation->at->function->ir;
    vector_each (const Branch, branch, &violation->branches)
        if (violation->context && branch->is_assumed && branch->subject != violation->attribute.symbol &&
            branches_depend_on(ir, function_operand(ir, branch->at, 0), OP_LOAD))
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

// Whether one call both allocates and frees the block, in one of two ways that mislead. A callee that grows a
// buffer in a loop hands out the last block, and no earlier one. And when the clean-up after a failure lies
// several calls down, their summaries may have lost the result that goes with it.
static bool is_private_to_callee(const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    const Trace *free = violation->attribute.event;
    uint32_t shared = 0;
    for (; origin && free && path_check_place(origin) == path_check_place(free); shared++) {
        origin = origin->inner;
        free = free->inner;
    }
    return shared >= FAR_DOWN || (shared > 1 && !origin && !free);
}

// After `remove(&head)`, the test `head == node` asks whether the node is still there. The call has not both
// freed it and left it in its place.
static bool is_found_in_place(const Violation *violation)
{
    const IrFunction *ir = violation->at->function->ir;
    ValueId call = violation->attribute.event->at;
    for (uint32_t index = 0; index < violation->since && violation->attribute.event->inner; index++) {
        const Branch *branch = &violation->branches.items[index];
        ValueId test = function_operand(ir, branch->at, 0);
        if (!branch->is_assumed || !branches_found_equal(ir, branch))
            continue;
        for (uint32_t side = 0; side < 2; side++) {
            ValueId held = function_operand(ir, test, side);
            if (function_at(ir, held)->op == OP_LOAD &&
                function_has_operand(ir, call, function_operand(ir, held, 0)) &&
                function_at(ir, function_operand(ir, test, !side))->op != OP_CONSTANT)
                return true;
        }
    }
    return false;
}

// A macro that takes a node off a list asks the node whether it is the first, and only then moves the head.
// The engine does not know that the head's node is the first.
static bool has_kept_head(const Checker *checker, const Violation *violation)
{
    const IrFunction *ir = violation->at->function->ir;
    ValueId head = trace_pointer(violation->at);
    if (head == NONE || function_at(ir, head)->op != OP_LOAD)
        return false;
    Indices moves = {0};
    for (ValueId value = 0; value < violation->attribute.event->at; value++)
        if (function_at(ir, value)->op == OP_STORE &&
            repeats_are_alike(ir, function_operand(ir, value, 0), function_operand(ir, head, 0)))
            vector_push(checker->arena, &moves, function_at(ir, value)->block);
    for (uint32_t index = violation->since; index < violation->branches.count; index++) {
        const Branch *branch = &violation->branches.items[index];
        if (branch->is_assumed && function_at(ir, branch->at)->flags & IS_IN_MACRO &&
            handlers_are_passed_by(ir, branch, &moves, false))
            return true;
    }
    return false;
}

bool dangling_is_credible(const Checker *checker, const Violation *violation)
{
    return !has_matched_no_case(violation) && !rests_on_callers_memory(violation) &&
           !may_exclude_each_other(violation) && !is_computed_again(violation) &&
           !is_private_to_callee(violation) && !is_found_in_place(violation) &&
           !has_kept_head(checker, violation) &&
           !(violation->attribute.origin &&
             repeats_change_answer(checker, violation, violation->attribute.origin));
}

// Whether a callee may have taken the block off its list, on a path that its summary does not spell out.
static bool may_be_unlinked(const Checker *checker, const Violation *violation)
{
    const Function *function = violation->at->function;
    const Holding *holding = &violation->holding;
    for (ValueId call = holding->link->trace->at + 1; call <= violation->attribute.event->at; call++)
        if (function->callees[call] &&
            accesses_callee_may(checker->accesses, function->callees[call], ACCESS_WRITE, holding->key))
            return true;
    return false;
}

// Whether something that no model describes may have ended a library's hold, or waited for its thread. A
// result that goes into memory, such as errno, may say that there never was one.
static bool may_be_given_back(const Violation *violation)
{
    const Link *link = violation->holding.link;
    const Function *function = link->trace->function;
    for (ValueId value = link->trace->at + 1; value < violation->attribute.event->at; value++) {
        const Callee *callee = function->callees[value];
        const Instruction *instruction = function_at(function->ir, value);
        bool may_wait = callee ? callee->model && callee->model->synchronizes
                               : (instruction->flags & (IS_ATOMIC | IS_VOLATILE)) != 0;
        if ((callee && !callee->model && !callee->is_complete) || (may_wait && link->keep->is_concurrent) ||
            (instruction->op == OP_STORE && function_operand(function->ir, value, 1) == link->trace->at))
            return true;
    }
    // Of the many threads that a loop starts, the engine cannot tell which are still running.
    return link->keep->is_concurrent &&
           function_is_in_loop(function->ir, trace_instruction(link->trace)->block);
}

// After a failure an output counts for nothing, nor with a result that says there is none. So the function
// must have no other way to succeed.
static bool is_output_of_success(const Checker *checker, const Violation *violation)
{
    const PathSummary *summary =
        engine_summary(checker->engine, facts_id(checker->facts, violation->at->function));
    vector_each (const SummaryCase, one, &summary->cases)
        if (!summary_is_failure(one) && one->result_classes & ~ranges_classes(&violation->results))
            return false;
    return ranges_low(&violation->results) >= 0 && summary_has_failure(summary);
}

bool holder_is_credible(const Checker *checker, const Violation *violation)
{
    if (violation->context || program_is_main(violation->at->function) ||
        repeats_change_answer(checker, violation, violation->holding.link->trace))
        return false;
    if (violation->holding.link->keep)
        return !may_be_given_back(violation);
    return violation->attribute.flags & HEAP_WAS_LISTED ? !may_be_unlinked(checker, violation)
                                                        : is_output_of_success(checker, violation);
}

// The path may have taken the head of a list, which is a local, for one of its entries.
bool invalid_free_is_credible(const Violation *violation)
{
    return !path_check_is_guarded_by(violation, OP_LOAD) && !path_check_is_guarded_by(violation, OP_SLOT);
}
