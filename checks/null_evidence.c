#include "checks/null_evidence.h"

#include "analysis/engine/branches.h"
#include "analysis/null_tests.h"
#include "ir/names.h"

// Values are followed through so many phis, and arguments up so many calls.
enum { FARTHEST = 4 };

// So many other calls may use the result of a search untested, and yet all be mistakes.
enum { MOST_TRUSTING = 4 };

// Returns what the last assumed branch before the null has tested.
static SymId chooser_of(const Violation *violation)
{
    for (uint32_t index = violation->since; index < violation->branches.count; index++)
        if (violation->branches.items[index].is_assumed)
            return violation->branches.items[index].subject;
    return SYM_ID_ZERO;
}

static bool was_assumed(const Violation *violation, SymId subject)
{
    vector_each (const Branch, branch, &violation->branches)
        if (branch->is_assumed && branch->subject == subject)
            return true;
    return false;
}

// A later branch that leads to the use may well be taken only when the pointer is set. So it is with one that
// repeats an assumption, unless that is the one which chose the null.
static bool is_guarded(const Violation *violation)
{
    for (uint32_t index = 0; index < violation->since; index++) {
        const Branch *branch = &violation->branches.items[index];
        bool is_repeated = branch->subject && branch->subject != chooser_of(violation) &&
                           was_assumed(violation, branch->subject);
        if (branch->is_guard && (branch->is_assumed || is_repeated))
            return true;
    }
    return false;
}

// Whether such a branch reads memory or calls a function, and does not merely test a variable.
static bool is_guarded_by_state(const Violation *violation)
{
    return path_check_is_guarded_by(violation, OP_LOAD) || path_check_is_guarded_by(violation, OP_CALL);
}

// As when a macro grows an array only if it is full, which an array that is null always is.
static bool has_passed_macro(const Violation *violation)
{
    for (uint32_t index = 0; index < violation->since; index++) {
        const Branch *branch = &violation->branches.items[index];
        if (branch->is_assumed &&
            function_at(violation->at->routine->function, branch->at)->flags & IS_IN_MACRO)
            return true;
    }
    return false;
}

// A loop may always replace a null that has been put into memory, as when it builds a list on a sentinel.
static bool has_passed_loop(const Violation *violation)
{
    for (uint32_t index = 0; index < violation->since; index++)
        if (violation->branches.items[index].is_assumed &&
            branches_is_in_loop_head(violation->at->routine->function, violation->branches.items[index].at))
            return trace_instruction(violation->attribute.origin)->op == OP_STORE;
    return false;
}

static bool is_for_safety(NullCause cause)
{
    return cause == CAUSE_CONVENTION || cause == CAUSE_NO_CASE;
}

static bool may_be_null(const Checker *checker, const Routine *routine, ValueId value, uint32_t distance);

static bool may_be_given_null(const Checker *checker, const Routine *routine, uint32_t input,
                              uint32_t distance)
{
    vector_each (const Point, call, &routine->callers) {
        const Routine *caller = facts_routine(checker->facts, call->routine);
        ValueId argument =
            program_argument(caller, call->value, routine->function->inputs.items[input].number);
        if (argument != NONE && may_be_null(checker, caller, argument, distance + 1))
            return true;
    }
    return false;
}

// Whether there is a null in view that a value may be.
static bool may_be_null(const Checker *checker, const Routine *routine, ValueId value, uint32_t distance)
{
    const Instruction *source = function_at(routine->function, value);
    if (source->op == OP_CONSTANT || distance > FARTHEST)
        return function_is_constant(routine->function, value, 0);
    if (source->op == OP_PHI || source->op == OP_SELECT) {
        for (uint32_t index = source->op == OP_SELECT; index < source->operand_count; index++)
            if (may_be_null(checker, routine, function_operand(routine->function, value, index),
                            distance + 1))
                return true;
        return false;
    }
    if (null_tests_of(checker->arena, routine, value).count)
        return false;
    if (source->op == OP_PARAMETER)
        return may_be_given_null(checker, routine, (uint32_t)source->number, distance);
    RoutineId callee = routine->callees[value] ? call_graph_callee(routine->callees[value]) : NONE;
    if (callee != NONE)
        return null_tests_may_return_null(checker->facts, facts_routine(checker->facts, callee));
    return routine->callees[value] && routine->callees[value]->model &&
           !routine->callees[value]->model->is_never_null;
}

bool null_is_never_passed(const Checker *checker, const Routine *routine, ValueId value)
{
    const Instruction *parameter = function_at(routine->function, value);
    return parameter->op == OP_PARAMETER && routine->callers.count &&
           !may_be_given_null(checker, routine, (uint32_t)parameter->number, 0);
}

// As in `if (!p && n == 0)`, where a null with another `n` may be impossible.
static bool is_tested_further(const Violation *violation)
{
    const Function *function = violation->at->routine->function;
    const Branch *next = violation->since ? &violation->branches.items[violation->since - 1] : NULL;
    const Block *block = next ? &function->blocks.items[function_at(function, next->at)->block] : NULL;
    return next && next->is_assumed && block->predecessor_count == 1 &&
           block->dominator == trace_instruction(violation->attribute.origin)->block;
}

// A test speaks for the name that it tests, and is needless if it is of a parameter that no caller leaves
// null.
static bool is_test_credible(const Checker *checker, const Violation *violation)
{
    const Routine *routine = violation->at->routine;
    const Function *function = routine->function;
    ValueId tested =
        branches_tested_pointer(function, function_operand(function, violation->attribute.origin->at, 0));
    ValueId used =
        violation->at->operand < trace_instruction(violation->at)->operand_count
            ? function_base(function, function_operand(function, violation->at->at, violation->at->operand))
            : NONE;
    if (null_is_never_passed(checker, routine, tested))
        return false;
    if (used == NONE || used == tested)
        return used == tested;
    // The test that ends a walk along a list says nothing of the next walk.
    if (branches_is_in_loop_head(function, violation->attribute.origin->at) &&
        branches_is_in_loop_head(function, used))
        return false;
    if (function_at(function, tested)->op != OP_LOAD || function_at(function, used)->op != OP_LOAD)
        return function_at(function, used)->op == OP_PHI;
    const char *first = names_of_place(checker->arena, routine->unit, function, tested);
    const char *second = names_of_place(checker->arena, routine->unit, function, used);
    return first && second && text_equal(first, second);
}

typedef enum { RESULT_IS_HANDED_ON, RESULT_IS_TRUSTED, RESULT_IS_TESTED, TREATMENT_COUNT } Treatment;

static Treatment treatment_of(const Routine *routine, ValueId value, uint32_t distance)
{
    Treatment treatment = RESULT_IS_HANDED_ON;
    IndexList users = program_users(routine, value);
    vector_each (const ValueId, user, &users) {
        Op op = (Op)function_at(routine->function, *user)->op;
        Treatment own = op == OP_COMPARE ? RESULT_IS_TESTED : RESULT_IS_HANDED_ON;
        if (op == OP_PHI && distance < FARTHEST)
            own = treatment_of(routine, *user, distance + 1);
        if (op == OP_OFFSET || op == OP_INDEX || op == OP_LOAD || op == OP_CALL)
            own = RESULT_IS_TRUSTED;
        treatment = own > treatment ? own : treatment;
    }
    return treatment;
}

// Whether two values are the same, or are read from the same place.
static bool is_alike(const Function *function, ValueId left, ValueId right)
{
    const Instruction *first = function_at(function, left);
    const Instruction *second = function_at(function, right);
    return left == right ||
           ((first->op == OP_LOAD || first->op == OP_OFFSET) && first->op == second->op &&
            first->number == second->number &&
            is_alike(function, function_operand(function, left, 0), function_operand(function, right, 0)));
}

// Counts the arguments of a call that an earlier one has too. If it has none, its callee stands for them.
static uint32_t count_shared_operands(const Function *function, ValueId call, ValueId earlier)
{
    IndexList own = function_operands(function, call);
    IndexList others = function_operands(function, earlier);
    uint32_t count = 0;
    for (const ValueId *operand = own.items + (own.count > 1); operand < own.items + own.count; operand++) {
        bool is_shared = false;
        vector_each (const ValueId, other, &others)
            is_shared |= is_alike(function, *operand, *other);
        count += is_shared;
    }
    return count;
}

// An earlier call with the same arguments may have made sure of the result, as in `has(set, key)` or
// `put(set, key)`. With a single argument, it must be tested too.
static bool is_prepared(const Trace *origin)
{
    const Function *function = origin->routine->function;
    uint32_t arguments = trace_instruction(origin)->operand_count - 1U;
    for (ValueId value = 0; value < origin->at; value++)
        if (function_is_call(function, value) &&
            count_shared_operands(function, origin->at, value) >= (arguments ? arguments : 1) &&
            function_dominates(function, function_at(function, value)->block,
                               trace_instruction(origin)->block) &&
            (arguments > 1 || treatment_of(origin->routine, value, 0) == RESULT_IS_TESTED))
            return true;
    return false;
}

// A key that the program has stored is one that it has probably checked.
static bool has_only_stored_arguments(const Trace *origin)
{
    const Function *function = origin->routine->function;
    IndexList operands = function_operands(function, origin->at);
    for (uint32_t index = 1; index < operands.count; index++)
        if (function_at(function, function_base(function, operands.items[index]))->op != OP_LOAD)
            return false;
    return operands.count > 1;
}

// Whether the caller hands on a key that it has been given, or writes one.
static bool has_given_argument(const Trace *origin)
{
    const Function *function = origin->routine->function;
    IndexList operands = function_operands(function, origin->at);
    return operands.count > 1 &&
           function_at(function, function_base(function, operands.items[operands.count - 1]))->op <=
               OP_SYMBOL;
}

// Where other calls trust the result too, the callers know something that the engine does not.
static bool is_result_credible(const Checker *checker, const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    NullCause cause = (NullCause)violation->attribute.tag;
    // A method that only returns nil is there to be overridden.
    if (cause == CAUSE_ALWAYS && trace_instruction(origin)->op == OP_SEND)
        return false;
    if (violation->attribute.flags & NULL_IS_CERTAIN)
        return cause != CAUSE_CONVENTION && !is_guarded(violation) &&
               (origin->operand == TRACE_RESULT || cause != CAUSE_ARGUMENT);
    uint32_t counts[TREATMENT_COUNT] = {0};
    vector_each (const Point, call, &origin->inner->routine->callers) {
        const Routine *caller = facts_routine(checker->facts, call->routine);
        if (caller != origin->routine || call->value != origin->at)
            counts[treatment_of(caller, call->value, 0)]++;
    }
    if (origin->operand != TRACE_RESULT || is_for_safety(cause) || is_prepared(origin) ||
        (cause == CAUSE_SEARCH && has_only_stored_arguments(origin)))
        return false;
    // Any test that the caller has made, or its own callers, may be the one that rules such arguments out.
    if (cause == CAUSE_ARGUMENT)
        return !violation->branches.count && !origin->routine->callers.count && !counts[RESULT_IS_TRUSTED];
    if (counts[RESULT_IS_TRUSTED])
        return cause == CAUSE_SEARCH && counts[RESULT_IS_TRUSTED] <= MOST_TRUSTING &&
               has_given_argument(origin) && !is_guarded(violation);
    return !is_guarded(violation) ||
           (counts[RESULT_IS_TESTED] && cause == CAUSE_SEARCH && !is_guarded_by_state(violation));
}

bool null_is_credible(const Checker *checker, const Violation *violation)
{
    if (violation->attribute.state == NULL_RETURNED)
        return is_result_credible(checker, violation);
    if (is_guarded(violation))
        return false;
    if (violation->attribute.state == NULL_TESTED)
        return !is_tested_further(violation) && is_test_credible(checker, violation);
    return !is_for_safety((NullCause)violation->attribute.tag) && !has_passed_macro(violation) &&
           !has_passed_loop(violation);
}
