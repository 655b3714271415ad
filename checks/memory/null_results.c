#include "checks/memory/null_results.h"

#include "analysis/domains/null.h"
#include "analysis/facts/effects.h"
#include "analysis/facts/null_tests.h"
#include "analysis/facts/origins.h"
#include "checks/repeats.h"

// So many other calls may use the result of a search untested, and yet all be mistakes.
enum { MOST_TRUSTING = 4 };

// So many other calls must test it, if nothing else says that the key may be missing.
enum { FEWEST_TESTING = 2 };

// Where so many allocations are tested for each that is not, the program means to survive their failure. More
// than a few untested ones may be a habit, and need twice as many.
enum { TESTED_FOR_EACH_UNTESTED = 9, MOST_OVERSIGHTS = 5 };

// So many calls may lie between a lookup and the function that tests its key, or between that and the test.
enum { FARTHEST_TEST = 2 };

// Whether a branch that leads to the use reads memory or calls a function, and does not merely test a
// variable.
static bool is_guarded_by_state(const Violation *violation)
{
    return path_check_is_guarded_by(violation, OP_LOAD) || path_check_is_guarded_by(violation, OP_CALL);
}

typedef enum { RESULT_IS_HANDED_ON, RESULT_IS_TRUSTED, RESULT_IS_TESTED, TREATMENT_COUNT } Treatment;

static Treatment treatment_of(const Function *function, ValueId value, uint32_t distance)
{
    Treatment treatment = RESULT_IS_HANDED_ON;
    IndexList users = program_users(function, value);
    vector_each (const ValueId, user, &users) {
        Op op = (Op)function_at(function->ir, *user)->op;
        Treatment own = op == OP_COMPARE ? RESULT_IS_TESTED : RESULT_IS_HANDED_ON;
        if (op == OP_PHI && distance < FARTHEST_NULL)
            own = treatment_of(function, *user, distance + 1);
        if (op == OP_OFFSET || op == OP_INDEX || op == OP_LOAD || op == OP_CALL)
            own = RESULT_IS_TRUSTED;
        treatment = own > treatment ? own : treatment;
    }
    return treatment;
}

// Counts the arguments of a call that an earlier one has too. If it has none, its callee stands for them.
static uint32_t count_shared_operands(const IrFunction *ir, ValueId call, ValueId earlier)
{
    IndexList own = function_operands(ir, call);
    IndexList others = function_operands(ir, earlier);
    uint32_t count = 0;
    for (const ValueId *operand = own.items + (own.count > 1); operand < own.items + own.count; operand++) {
        bool is_shared = false;
        vector_each (const ValueId, other, &others)
            is_shared |= repeats_are_alike(ir, *operand, *other);
        count += is_shared;
    }
    return count;
}

// In the condition of a loop, the right side of `&&` joins the left again before the branch.
static bool comes_before(const IrFunction *ir, BlockId earlier, BlockId later)
{
    IndexList next = function_successors(ir, earlier);
    return function_dominates(ir, earlier, later) ||
           (next.count == 1 && function_at(ir, ir->blocks.items[next.items[0]].first)->bits == 1 &&
            function_dominates(ir, next.items[0], later));
}

// Returns a hash of the literal that a call has as its first argument, or 0.
static uint64_t literal_key(const Function *function, ValueId call)
{
    IndexList operands = function_operands(function->ir, call);
    const Instruction *key = function_at(function->ir, operands.items[operands.count > 1]);
    return key->op == OP_SYMBOL ? function->unit->symbols.items[key->number].contents : 0;
}

// An earlier call with the same arguments may have made sure of the result, as in `has(set, key)` or
// `put(set, key)`. With a single argument, it must be tested too, or be there only to check a literal key.
static bool is_prepared(const Trace *origin)
{
    const IrFunction *ir = origin->function->ir;
    uint32_t arguments = trace_instruction(origin)->operand_count - 1U;
    for (ValueId value = 0; value < origin->at; value++)
        if (function_is_call(ir, value) &&
            count_shared_operands(ir, origin->at, value) >= (arguments ? arguments : 1) &&
            comes_before(ir, function_at(ir, value)->block, trace_instruction(origin)->block) &&
            (arguments > 1 || treatment_of(origin->function, value, 0) == RESULT_IS_TESTED ||
             (function_at(ir, value)->type == TYPE_VOID && literal_key(origin->function, origin->at))))
            return true;
    return false;
}

// A key that the program has stored is one that it has probably checked.
static bool has_only_stored_arguments(const Trace *origin)
{
    const IrFunction *ir = origin->function->ir;
    IndexList operands = function_operands(ir, origin->at);
    for (uint32_t index = 1; index < operands.count; index++)
        if (function_at(ir, function_base(ir, operands.items[index]))->op != OP_LOAD)
            return false;
    return operands.count > 1;
}

typedef enum {
    KEY_WRITTEN,  // by the program, which knows what it has put in
    KEY_COMPUTED, // or it is one of the program's own objects
    KEY_GIVEN,    // to the caller, as a number or a string
} KeySource;

// The key of a search is taken to be its last argument.
static KeySource source_of_key(const Trace *origin)
{
    const Function *function = origin->function;
    IndexList operands = function_operands(function->ir, origin->at);
    const Instruction *key =
        function_at(function->ir, function_base(function->ir, operands.items[operands.count - 1]));
    if (key->op == OP_PARAMETER)
        return program_input(function, (uint32_t)key->number)->record ? KEY_COMPUTED : KEY_GIVEN;
    return key->op <= OP_SYMBOL ? KEY_WRITTEN : KEY_COMPUTED;
}

// Most searches are for something that is known to be there. Either the key must come from outside, or the
// other calls must agree that it may be missing.
static bool may_miss(const Checker *checker, const Violation *violation, const uint32_t *counts)
{
    const Function *function = violation->at->function;
    KeySource source = source_of_key(violation->attribute.origin);
    if (path_check_is_entry(checker, function) &&
        !program_entity(&checker->facts->program, function->entity)->is_address_taken)
        return counts[RESULT_IS_TRUSTED] <= (source == KEY_COMPUTED ? 0 : MOST_TRUSTING);
    if (source == KEY_GIVEN && counts[RESULT_IS_TRUSTED] <= 1)
        return true;
    return source == KEY_COMPUTED && !counts[RESULT_IS_TRUSTED] && counts[RESULT_IS_TESTED] >= FEWEST_TESTING;
}

// Whether the callee has only tested a pointer and handed it on, without making a null of its own.
static bool is_only_tested(const Trace *origin)
{
    return trace_instruction(trace_innermost(origin))->op == OP_BRANCH;
}

// Any test that leads to a call may be the one that rules out its bad arguments, and so may the caller's own
// callers.
static bool is_unchecked_so_far(const Checker *checker, const Violation *violation)
{
    vector_each (const Branch, branch, &violation->branches)
        if (branch->is_guard)
            return false;
    return path_check_is_entry(checker, violation->at->function);
}

// Whether a value is computed only from what the function had before an instruction.
static bool is_older(const IrFunction *ir, ValueId value, ValueId than)
{
    Op op = (Op)function_at(ir, value)->op;
    if (value < than || (op != OP_CAST && op != OP_COMPARE && op != OP_ARITHMETIC))
        return value < than || op == OP_CONSTANT;
    IndexList operands = function_operands(ir, value);
    vector_each (const ValueId, operand, &operands)
        if (!is_older(ir, *operand, than))
            return false;
    return true;
}

// The function does test the result, but not before a use whose guards were settled before the call.
static bool is_tested_too_late(const Checker *checker, const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    const IrFunction *ir = origin->function->ir;
    for (uint32_t index = 0; index < violation->since; index++) {
        const Branch *branch = &violation->branches.items[index];
        if (branch->is_guard && !is_older(ir, function_operand(ir, branch->at, 0), origin->at))
            return false;
    }
    return origin->operand == TRACE_RESULT &&
           null_tests_of(checker->arena, origin->function, origin->at).count;
}

// Returns the calls of the function that a trace calls, be it a library's or the program's own.
static Points calls_like(const Checker *checker, const Trace *call)
{
    const char *name = program_callee_name(call->function, call->at);
    if (!call->inner)
        return name ? accesses_points(checker->accesses, ACCESS_CALL, accesses_name_key(name)) : (Points){0};
    return call->inner->function->callers;
}

// The only argument of `putenv` is more than a key.
static bool has_other_key(const Trace *lookup, const Function *function, ValueId call)
{
    uint64_t wanted = literal_key(lookup->function, lookup->at);
    uint64_t given = function_at(function->ir, call)->operand_count > 2 ? literal_key(function, call) : 0;
    return wanted && given && wanted != given;
}

// Whether the program itself may add the key to what a library looks in, as with `setenv`.
static bool may_be_filled(const Checker *checker, const Trace *origin)
{
    const Trace *lookup = trace_innermost(origin);
    const char *family = trace_model(lookup)->family;
    vector_each (const Function, function, &checker->facts->program.functions) {
        for (ValueId value = 0; family && value < function->ir->instructions.count; value++) {
            const Model *model = program_model_at(function, value);
            if (model && model->family && !model->may_find_nothing && text_equal(model->family, family) &&
                !has_other_key(lookup, function, value))
                return true;
        }
    }
    return false;
}

// Whether a call tests the lookup's literal key, itself or in a helper that is at most so many calls down.
static bool tests_key(const Checker *checker, const Trace *lookup, const Function *function, ValueId call,
                      uint32_t depth)
{
    if (program_model_at(function, call) == trace_model(lookup))
        return literal_key(function, call) == literal_key(lookup->function, lookup->at) &&
               treatment_of(function, call, 0) == RESULT_IS_TESTED;
    FunctionId body = depth ? call_graph_callee(function->callees[call]) : NONE;
    const Function *helper = body == NONE ? NULL : facts_function(checker->facts, body);
    for (ValueId value = 0; helper && value < helper->ir->instructions.count; value++)
        if (helper->callees[value] && tests_key(checker, lookup, helper, value, depth - 1))
            return true;
    return false;
}

// Whether a call with a result, which tests the key, comes before an instruction, or before each call of its
// function.
static bool follows_test(const Checker *checker, const Trace *lookup, const Function *function, ValueId at,
                         uint32_t height)
{
    const IrFunction *ir = function->ir;
    for (ValueId value = 0; value < at; value++)
        if (function->callees[value] && program_users(function, value).count &&
            comes_before(ir, function_at(ir, value)->block, function_at(ir, at)->block) &&
            tests_key(checker, lookup, function, value, FARTHEST_TEST))
            return true;
    vector_each (const Point, call, &function->callers)
        if (!height || !follows_test(checker, lookup, facts_function(checker->facts, call->function),
                                     call->value, height - 1))
            return false;
    return function->callers.count > 0;
}

static bool may_be_known(const Checker *checker, const Trace *lookup)
{
    const Trace *inner = trace_innermost(lookup);
    bool is_literal = trace_instruction(inner)->operand_count == 2 && literal_key(inner->function, inner->at);
    for (const Trace *call = lookup; call; call = call->inner)
        if (is_prepared(call) ||
            (is_literal && follows_test(checker, inner, call->function, call->at, FARTHEST_TEST)))
            return true;
    return may_be_filled(checker, lookup);
}

// The outermost allocator that has enough calls decides, since a wrapper may be meant never to fail.
bool null_allocation_is_oversight(const Checker *checker, const Violation *violation)
{
    if (null_is_from_lookup(violation->attribute.origin))
        return !may_be_known(checker, violation->attribute.origin);
    if (is_tested_too_late(checker, violation))
        return true;
    for (const Trace *call = violation->attribute.origin;
         call && function_is_call(call->function->ir, call->at); call = call->inner) {
        Points calls = calls_like(checker, call);
        uint32_t untested = 0;
        uint32_t tested = 0;
        vector_each (const Point, other, &calls) {
            bool has_fault = path_check_has_fault_from(checker, *other, &null_domain);
            untested += has_fault;
            tested += !has_fault && treatment_of(facts_function(checker->facts, other->function),
                                                 other->value, 0) == RESULT_IS_TESTED;
        }
        if (untested > 1 || tested >= TESTED_FOR_EACH_UNTESTED)
            return tested >= (untested <= MOST_OVERSIGHTS ? 1U : 2U) * TESTED_FOR_EACH_UNTESTED * untested;
    }
    return false;
}

// Where other calls trust the result too, the callers know something that the engine does not.
bool null_result_is_credible(const Checker *checker, const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    NullCause cause = (NullCause)violation->attribute.tag;
    // A method that only returns nil is there to be overridden.
    if (cause == CAUSE_ALWAYS && trace_instruction(origin)->op == OP_SEND)
        return false;
    // So is a function that stands in for a feature, when it is only one source of the pointer.
    if (cause == CAUSE_ALWAYS && !function_dominates(origin->function->ir, trace_instruction(origin)->block,
                                                     trace_instruction(violation->at)->block))
        return false;
    if (violation->attribute.flags & NULL_IS_CERTAIN)
        return cause != CAUSE_CONVENTION && !path_check_is_guarded(violation) &&
               (origin->operand == TRACE_RESULT || cause != CAUSE_ARGUMENT);
    uint32_t counts[TREATMENT_COUNT] = {0};
    vector_each (const Point, call, &origin->inner->function->callers) {
        const Function *caller = facts_function(checker->facts, call->function);
        if (caller != origin->function || call->value != origin->at)
            counts[path_check_has_fault_from(checker, *call, &null_domain)
                       ? RESULT_IS_TRUSTED
                       : treatment_of(caller, call->value, 0)]++;
    }
    if (origin->operand != TRACE_RESULT || cause == CAUSE_CONVENTION || is_prepared(origin) ||
        (cause == CAUSE_SEARCH &&
         (has_only_stored_arguments(origin) || !may_miss(checker, violation, counts))))
        return false;
    if (cause == CAUSE_FAILURE && !counts[RESULT_IS_TESTED] && is_only_tested(origin))
        return false;
    if (cause == CAUSE_ARGUMENT || cause == CAUSE_NO_CASE)
        return !counts[RESULT_IS_TRUSTED] && is_unchecked_so_far(checker, violation);
    if (counts[RESULT_IS_TRUSTED])
        return cause == CAUSE_SEARCH && !path_check_is_guarded(violation);
    return !path_check_is_guarded(violation) ||
           (cause == CAUSE_FAILURE && is_tested_too_late(checker, violation)) ||
           (counts[RESULT_IS_TESTED] && cause == CAUSE_SEARCH && !is_guarded_by_state(violation));
}

// Only a null that is returned on the spot counts. One in a variable may have been replaced on every path.
static bool is_null_in(const IrFunction *ir, const bool *is_completed, ValueId value, BlockId block)
{
    const Instruction *choice = function_at(ir, value);
    bool is_null = function_is_constant(ir, value, 0);
    for (uint32_t index = 1; choice->op == OP_SELECT && index < choice->operand_count; index++)
        is_null |= function_is_constant(ir, function_operand(ir, value, index), 0);
    for (uint32_t index = 0; choice->op == OP_PHI && choice->block == block && index < choice->operand_count;
         index++)
        is_null |= function_is_constant(ir, function_operand(ir, value, index), 0) &&
                   is_completed[function_predecessors(ir, block).items[index]];
    return is_null;
}

bool null_may_be_returned(const Facts *facts, const Function *function)
{
    const IrFunction *ir = function->ir;
    Arena arena = {0};
    const bool *is_completed = effects_completed_blocks(&arena, facts, function);
    bool may_return_null = false;
    for (BlockId block = 0; block < ir->blocks.count; block++) {
        ValueId end = function_terminator(ir, block);
        if (function_at(ir, end)->op != OP_RETURN || function_at(ir, end)->operand_count != 1 ||
            !is_completed[block])
            continue;
        ValueId result = origins_strip(facts, function, function_operand(ir, end, 0));
        may_return_null |= is_null_in(ir, is_completed, result, block);
    }
    arena_free(&arena);
    return may_return_null && !facts_summary(facts, function)->returns_nonnull;
}
