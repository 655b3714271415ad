#include "checks/memory/leak_evidence.h"

#include "analysis/domains/heap.h"
#include "analysis/engine/branches.h"
#include "analysis/engine/engine.h"
#include "analysis/facts/captures.h"
#include "analysis/facts/null_tests.h"
#include "checks/memory/believed_leaks.h"
#include "checks/memory/locals.h"
#include "checks/memory/members.h"
#include "checks/memory/null_evidence.h"
#include "checks/repeats.h"

// A statement that only disposes of a pointer has no more blocks than this.
enum { LONGEST_DISPOSAL = 4 };

enum { MANY_CALLERS = 8 };

// The blocks that pass on or store what one instruction has allocated, under any name.
typedef struct {
    Arena *arena;
    const CallGraph *graph;
    const Function *function;
    bool is_held;      // the instruction leaves it in memory, so its holder is followed
    bool is_in_array;  // of the function's own
    bool is_in_alloca; // which is new each time, although the engine takes it for one place
    bool is_abandoned; // it is in a local struct, of which no path frees or hands on any member
    Map seen;
    Indices blocks;
    Indices takers; // the blocks among them that may free or keep it
    Indices stores; // those that store it
    Indices frees;  // those that free it, by itself or as a member of its holder
} Handlers;

static void follow(Handlers *handlers, ValueId value);

static void follow_loads(Handlers *handlers, ValueId store)
{
    const IrFunction *ir = handlers->function->ir;
    FieldKey field = function_at(ir, store)->field;
    for (ValueId value = 0; value < ir->instructions.count; value++)
        if (function_at(ir, value)->op == OP_LOAD &&
            (field ? function_at(ir, value)->field == field
                   : function_base(ir, function_operand(ir, value, 0)) ==
                         function_base(ir, function_operand(ir, store, 0))))
            follow(handlers, value);
}

static void note_holder(Handlers *handlers, ValueId store)
{
    const IrFunction *ir = handlers->function->ir;
    const Instruction *holder = function_at(ir, function_base(ir, function_operand(ir, store, 0)));
    if (holder->op != OP_SLOT)
        return;
    handlers->is_in_array |= !function_at(ir, store)->field;
    handlers->is_in_alloca |= ir->slots.items[holder->number].kind == SLOT_ALLOCA;
}

static bool may_take(const Handlers *handlers, ValueId value, ValueId call)
{
    const Function *function = handlers->function;
    const Model *model = function->callees[call]->model;
    if (model && model->closes)
        return true;
    for (uint32_t depth = 0; depth < DEPTH_COUNT; depth++) {
        Captures captures =
            captures_find(handlers->arena, handlers->graph->facts, function, value, depth, MOST_USES);
        vector_each (const Capture, capture, &captures.points)
            if (capture->instruction == call && capture->ways & WAYS_ESCAPED)
                return true;
    }
    return function_at(function->ir, value)->type != TYPE_POINTER;
}

static bool frees(const Handlers *handlers, ValueId value, ValueId call)
{
    const Function *function = handlers->function;
    IndexList operands = function_operands(function->ir, call);
    for (uint32_t operand = 1; operand < operands.count; operand++)
        if (operands.items[operand] == value &&
            (takers_is_release(handlers->graph->facts, function, call, operand) ||
             (handlers->is_held &&
              takers_of_call(&handlers->graph->takers, function, call, operand, 0).freed)))
            return true;
    return false;
}

static void follow(Handlers *handlers, ValueId value)
{
    const IrFunction *ir = handlers->function->ir;
    if (!map_add(handlers->arena, &handlers->seen, value))
        return;
    IndexList users = program_users(handlers->function, value);
    vector_each (const ValueId, user, &users) {
        Op op = (Op)function_at(ir, *user)->op;
        bool is_stored = op == OP_STORE && function_operand(ir, *user, 1) == value;
        if (is_stored || function_is_call(ir, *user))
            vector_push(handlers->arena, &handlers->blocks, function_at(ir, *user)->block);
        if (is_stored || (function_is_call(ir, *user) && may_take(handlers, value, *user)))
            vector_push(handlers->arena, &handlers->takers, function_at(ir, *user)->block);
        if (function_is_call(ir, *user) && frees(handlers, value, *user))
            vector_push(handlers->arena, &handlers->frees, function_at(ir, *user)->block);
        if (is_stored) {
            vector_push(handlers->arena, &handlers->stores, function_at(ir, *user)->block);
            note_holder(handlers, *user);
            follow_loads(handlers, *user);
        } else if (op == OP_PHI || op == OP_SELECT ||
                   (handlers->is_held && (op == OP_OFFSET || op == OP_INDEX || op == OP_LOAD))) {
            follow(handlers, *user);
        }
    }
}

static Handlers find_handlers(const Checker *checker, const Trace *origin)
{
    const IrFunction *ir = origin->function->ir;
    uint32_t operand = origin->operand == TRACE_INDIRECT ? origin->holder : origin->operand;
    Handlers handlers = {checker->arena, &checker->engine->graph, origin->function,
                         .is_held = origin->operand != TRACE_RESULT};
    follow(&handlers, operand && operand != TRACE_RESULT
                          ? function_base(ir, function_operand(ir, origin->at, operand))
                          : origin->at);
    return handlers;
}

// Whether the path has gone round a short statement that handles the pointer, as in `if (is_owned) free(p);`.
static bool passes_by(const IrFunction *ir, const Branch *branch, const Indices *blocks, bool is_short)
{
    IndexList successors = function_successors(ir, function_at(ir, branch->at)->block);
    BlockId taken = successors.items[branch->successor];
    vector_each (const BlockId, other, &successors) {
        bool is_arm = *other != taken && (*other < taken || ir->blocks.items[*other].predecessor_count == 1);
        vector_each (const BlockId, block, blocks)
            if (is_arm && function_dominates(ir, *other, *block) &&
                (!is_short || *block - *other < LONGEST_DISPOSAL))
                return true;
    }
    return false;
}

// Returns the number that a branch has found to be zero, or NONE.
static ValueId found_zero(const IrFunction *ir, const Branch *branch)
{
    ValueId condition = function_operand(ir, branch->at, 0);
    const Instruction *compare = function_at(ir, condition);
    if (compare->op != OP_COMPARE || compare->detail > PREDICATE_UNEQUAL ||
        branch->successor != (compare->detail == PREDICATE_UNEQUAL) ||
        !function_is_constant(ir, function_operand(ir, condition, 1), 0))
        return NONE;
    ValueId value = function_operand(ir, condition, 0);
    if (function_at(ir, value)->op == OP_CAST)
        value = function_operand(ir, value, 0);
    return function_at(ir, value)->type == TYPE_INTEGER ? value : NONE;
}

// Whether a path has taken what the allocating callee has made to be empty, by its first character or by the
// length that the callee has left beside it.
static bool finds_output_empty(const Trace *origin, const Handlers *handlers, const Branch *branch)
{
    const IrFunction *ir = origin->function->ir;
    ValueId load = found_zero(ir, branch);
    if (load == NONE || function_at(ir, load)->op != OP_LOAD)
        return false;
    ValueId address = function_operand(ir, load, 0);
    if (branch->is_assumed && origin->inner && handlers->is_held && function_at(ir, load)->number == 1 &&
        function_at(ir, address)->op == OP_LOAD && map_get(&handlers->seen, address) != NONE)
        return true;
    IndexList arguments = function_operands(ir, origin->at);
    vector_each (const ValueId, argument, &arguments)
        if (function_base(ir, address) == *argument && function_at(ir, *argument)->op == OP_SLOT &&
            (branch->is_assumed || address != *argument))
            return true;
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
    ValueId value = found_zero(ir, branch);
    return branch->is_assumed && value != NONE && is_counter(ir, value, 0);
}

// As in `if (view.obj) PyBuffer_Release(&view);`. A model does not say which members the library has set.
static bool asks_whether_set_up(const Trace *origin, const Handlers *handlers, const Branch *branch)
{
    const IrFunction *ir = origin->function->ir;
    return trace_innermost(origin)->operand == TRACE_INDIRECT &&
           branches_depend_on(ir, function_operand(ir, branch->at, 0), OP_LOAD) && !branch->is_guard &&
           !branches_is_in_loop_head(ir, branch->at) && passes_by(ir, branch, &handlers->blocks, true);
}

static bool is_doubtful(const Checker *checker, const Violation *violation, const Handlers *handlers,
                        uint32_t index)
{
    const IrFunction *ir = violation->at->function->ir;
    const Branch *branch = &violation->branches.items[index];
    const Trace *origin = violation->attribute.origin;
    if (finds_output_empty(origin, handlers, branch) || finds_counter_zero(ir, branch) ||
        asks_whether_set_up(origin, handlers, branch))
        return true;
    if (!branch->subject || branch->is_guard || handlers->is_abandoned ||
        branches_depend_on(ir, function_operand(ir, branch->at, 0), OP_CALL))
        return false;
    if (path_check_matches_no_case(violation, index))
        return passes_by(ir, branch, &handlers->blocks, false);
    if (!branch->is_assumed)
        return false;
    // The count of a list or an array that has just been filled, unless this is the loop that fills it.
    if (branches_is_in_loop_head(ir, branch->at))
        return !(violation->attribute.flags & HEAP_HOLDER_FREED && branch->at < origin->at) &&
               passes_by(ir, branch,
                         handlers->is_held || handlers->is_in_array ? &handlers->takers : &handlers->stores,
                         true);
    // A place for a result, which every caller gives.
    ValueId tested = branches_tested_pointer(ir, function_operand(ir, branch->at, 0));
    if (tested != NONE && null_is_never_passed(checker, origin->function, tested) &&
        passes_by(ir, branch, &handlers->stores, true))
        return true;
    // The state of an object that is to hold it, or that says whether it has been handed on.
    if (branches_depend_on(ir, function_operand(ir, branch->at, 0), OP_LOAD) &&
        (passes_by(ir, branch, &handlers->stores, false) ||
         (handlers->stores.count && handlers->is_held && passes_by(ir, branch, &handlers->blocks, true))))
        return true;
    // The flag that goes with an optional allocation.
    return !function_dominates(ir, trace_instruction(origin)->block, function_at(ir, branch->at)->block) &&
           passes_by(ir, branch, &handlers->takers, true);
}

static bool tests(const IrFunction *ir, ValueId condition, ValueId value)
{
    Op op = (Op)function_at(ir, condition)->op;
    if (op == OP_LOAD)
        return members_stored_value(ir, condition) == value;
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
    if (compare->op == OP_COMPARE &&
        compare->detail == (branch->successor ? PREDICATE_UNEQUAL : PREDICATE_EQUAL))
        return function_is_constant(ir, function_operand(ir, condition, 1), -1);
    return compare->op == OP_COMPARE &&
           compare->detail == (branch->successor ? PREDICATE_LESS_OR_EQUAL : PREDICATE_LESS) &&
           function_is_constant(ir, function_operand(ir, condition, !branch->successor), 0);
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
    if (violation->attribute.flags & HEAP_HOLDER_FREED && passes_by(ir, first, &handlers->blocks, false))
        return true;
    BlockId taken = function_successors(ir, function_at(ir, first->at)->block).items[first->successor];
    vector_each (const BlockId, block, &handlers->blocks)
        if (function_dominates(ir, taken, *block))
            return false;
    return is_found_negative(ir, first) || passes_by(ir, first, &handlers->blocks, false);
}

// Whether the path has given up on an error that the allocating callee may have noted behind an argument, in
// place of testing what it has returned.
static bool trusts_error_flag(const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    const IrFunction *ir = origin->function->ir;
    const Branch *first = path_check_first_branch(violation);
    if (!first || !first->is_assumed || !origin->inner || origin->operand != TRACE_RESULT)
        return false;
    ValueId load = function_operand(ir, first->at, 0);
    while (function_at(ir, load)->op == OP_COMPARE || function_at(ir, load)->op == OP_CAST)
        load = function_operand(ir, load, 0);
    if (function_at(ir, load)->op != OP_LOAD || load < origin->at ||
        function_at(ir, load)->type != TYPE_INTEGER)
        return false;
    for (ValueId between = origin->at + 1; between < load; between++)
        if (function_is_call(ir, between))
            return false;
    IndexList arguments = function_operands(ir, origin->at);
    vector_each (const ValueId, argument, &arguments)
        if (*argument == function_base(ir, function_operand(ir, load, 0)))
            return true;
    return false;
}

static bool is_found_to_fail(const IrFunction *ir, const Branch *branch, ValueId call)
{
    BlockId block = function_at(ir, branch->at)->block;
    BlockId if_null = NONE;
    if (null_tests_subject(ir, block, &if_null) == call)
        return function_successors(ir, block).items[branch->successor] == if_null;
    return found_zero(ir, branch) != NONE || is_found_negative(ir, branch);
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

// A library call that is never tested is expected to succeed, and its failure would be the greater trouble.
static bool rests_on_untested_failure(const Violation *violation)
{
    const Trace *call = violation->attribute.event;
    if (!(violation->attribute.flags & HEAP_DECLINED) || !call->function->callees[call->at]->model ||
        trace_instruction(call)->type != TYPE_POINTER)
        return false;
    IndexList users = program_users(call->function, call->at);
    vector_each (const ValueId, user, &users)
        if (!function_is_call(call->function->ir, *user))
            return false;
    return true;
}

// A call that is given nothing but the pointer, and whose result is not used, is there to release it. If it
// does not, a count of references or an owner says so.
static bool has_been_released(const Violation *violation)
{
    const Trace *call = violation->attribute.event;
    return violation->attribute.flags & HEAP_DECLINED && trace_instruction(call)->operand_count == 2 &&
           !program_users(call->function, call->at).count && !call->function->callees[call->at]->model;
}

// To open a descriptor and not keep its number is to fill a standard stream. If the result is at least
// tested, the function must have closed something first.
static bool is_for_its_number(const Trace *origin)
{
    const Function *function = origin->function;
    if (origin->operand != TRACE_RESULT || trace_instruction(origin)->type != TYPE_INTEGER)
        return false;
    IndexList users = program_users(function, origin->at);
    vector_each (const ValueId, user, &users)
        if (function_at(function->ir, *user)->op != OP_COMPARE)
            return false;
    for (ValueId value = 0; value < origin->at; value++)
        if (function->callees[value] && function->callees[value]->model &&
            function->callees[value]->model->closes)
            return true;
    return !users.count;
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

bool leak_gives_up(const Violation *leak)
{
    const IrFunction *ir = leak->at->function->ir;
    if (leak->kind != HEAP_LEAK_AT_RETURN || !leak->since)
        return false;
    const Branch *last = &leak->branches.items[0];
    BlockId block = function_at(ir, last->at)->block;
    BlockId if_null = NONE;
    ValueId tested = null_tests_subject(ir, block, &if_null);
    if (!last->is_guard || function_at(ir, last->at)->op != OP_BRANCH ||
        branches_is_in_loop_head(ir, last->at))
        return false;
    if (tested != NONE && function_at(ir, tested)->type == TYPE_POINTER)
        return function_is_call(ir, tested) &&
               function_successors(ir, block).items[last->successor] == if_null;
    return is_found_negative(ir, last) && branches_depend_on(ir, function_operand(ir, last->at, 0), OP_CALL);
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
            passes_by(function->ir, &violation->branches.items[index], &handlers->frees, true))
            return true;
    return !path_check_is_on_failure(violation) && !leak_gives_up(violation);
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
    Handlers handlers = find_handlers(checker, violation->attribute.origin);
    if ((handlers.is_in_alloca && violation->attribute.event) || may_have_handed_on(violation, &handlers))
        return false;
    handlers.is_abandoned = locals_is_abandoned(checker, violation);
    for (uint32_t index = 0; index < violation->since; index++)
        if (is_doubtful(checker, violation, &handlers, index))
            return false;
    return !locals_need_no_disposal(checker, violation) && !trusts_failure(checker, violation, &handlers) &&
           !trusts_error_flag(violation) && !has_error_on_success(violation) &&
           !rests_on_untested_failure(violation) && !follows_lookup(checker, violation) &&
           !has_been_released(violation) && !is_for_its_number(violation->attribute.origin);
}
