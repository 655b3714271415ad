#include "analysis/null_tests.h"

#include "analysis/effects.h"
#include "analysis/origins.h"

// Returns the value that is zero exactly when this one is, or if `is_negated` flips, when it is not; or NONE.
static ValueId unwrap_test(const Function *function, ValueId value, bool *is_negated)
{
    const Instruction *test = function_at(function, value);
    if (test->type != TYPE_INTEGER || !test->operand_count)
        return NONE;
    ValueId left = function_operand(function, value, 0);
    ValueId right = function_operand(function, value, test->operand_count - 1);
    if (test->op == OP_COMPARE && test->detail <= PREDICATE_UNEQUAL &&
        (function_is_constant(function, left, 0) || function_is_constant(function, right, 0))) {
        *is_negated ^= test->detail == PREDICATE_EQUAL;
        return function_is_constant(function, left, 0) ? right : left;
    }
    if (test->op == OP_ARITHMETIC && test->detail == OPERATOR_XOR && test->bits == 1 &&
        function_is_constant(function, right, 1)) {
        *is_negated = !*is_negated;
        return left;
    }
    // A _Bool is narrowed from its byte.
    uint32_t from_bits = function_at(function, left)->bits;
    return test->op == OP_CAST && (test->bits >= from_bits || (test->bits == 1 && from_bits == 8)) ? left
                                                                                                   : NONE;
}

ValueId null_tests_subject(const Function *function, BlockId block, BlockId *if_null)
{
    ValueId branch = function_terminator(function, block);
    IndexList successors = function_successors(function, block);
    if (function_at(function, branch)->op != OP_BRANCH || successors.items[0] == successors.items[1])
        return NONE;
    // `!!p` and `unlikely(!p)` wrap the test in casts, negations and further tests.
    bool is_negated = false;
    ValueId value = function_operand(function, branch, 0);
    for (ValueId inner = value; inner != NONE; inner = unwrap_test(function, value, &is_negated))
        value = inner;
    *if_null = successors.items[!is_negated];
    return value;
}

Indices null_tests_of(Arena *arena, const Routine *routine, ValueId value)
{
    Indices tests = {0};
    IndexList users = program_users(routine, value);
    vector_each (const ValueId, user, &users) {
        bool is_negated = false;
        if (function_at(routine->function, *user)->op == OP_COMPARE &&
            unwrap_test(routine->function, *user, &is_negated) == value)
            vector_push(arena, &tests, *user);
    }
    return tests;
}

bool null_tests_is_assertion(const Facts *facts, const Routine *routine, ValueId comparison, ValueId value)
{
    Arena arena = {0};
    BlockId if_null = NONE;
    bool is_assertion =
        null_tests_subject(routine->function, function_at(routine->function, comparison)->block, &if_null) ==
            value &&
        !effects_returning_blocks(&arena, facts, routine)[if_null];
    arena_free(&arena);
    return is_assertion;
}

// Marks the blocks that can run while the parameter is null.
static bool *find_blocks_with_null(Arena *arena, const Function *function, ValueId parameter)
{
    bool *has_null = arena_array(arena, bool, function->blocks.count);
    Indices pending = {0};
    vector_push(arena, &pending, 0);
    while (pending.count) {
        BlockId block = vector_pop(&pending);
        BlockId if_null = NONE;
        bool is_test = null_tests_subject(function, block, &if_null) == parameter;
        IndexList successors = function_successors(function, block);
        for (uint32_t index = 0; !has_null[block] && index < successors.count; index++)
            if (!is_test || successors.items[index] == if_null)
                vector_push(arena, &pending, successors.items[index]);
        has_null[block] = true;
    }
    return has_null;
}

static bool is_used_with_null(const Function *function, ValueId user, ValueId parameter, const bool *has_null)
{
    const Instruction *instruction = function_at(function, user);
    if (instruction->op != OP_PHI)
        return instruction->op == OP_HIDDEN_USE ||
               (instruction->op != OP_COMPARE && has_null[instruction->block]);
    IndexList predecessors = function_predecessors(function, instruction->block);
    for (uint32_t index = 0; index < predecessors.count; index++) {
        BlockId if_null = NONE;
        bool has_passed = null_tests_subject(function, predecessors.items[index], &if_null) == parameter &&
                          if_null != instruction->block;
        if (function_operand(function, user, index) == parameter && has_null[predecessors.items[index]] &&
            !has_passed)
            return true;
    }
    return false;
}

bool null_tests_is_optional(const Facts *facts, const Routine *routine, ValueId parameter)
{
    Arena arena = {0};
    Indices tests = null_tests_of(&arena, routine, parameter);
    bool is_optional = tests.count && !facts_has_hidden_exit(facts, routine);
    vector_each (const ValueId, test, &tests)
        is_optional = is_optional && !null_tests_is_assertion(facts, routine, *test, parameter);
    const bool *has_null = is_optional ? find_blocks_with_null(&arena, routine->function, parameter) : NULL;
    IndexList users = program_users(routine, parameter);
    vector_each (const ValueId, user, &users)
        is_optional = is_optional && !is_used_with_null(routine->function, *user, parameter, has_null);
    arena_free(&arena);
    return is_optional;
}

// Only a null that is returned on the spot counts. One in a variable may have been replaced on every path.
static bool is_null_in(const Function *function, const bool *is_completed, ValueId value, BlockId block)
{
    const Instruction *choice = function_at(function, value);
    bool is_null = function_is_constant(function, value, 0);
    for (uint32_t index = 1; choice->op == OP_SELECT && index < choice->operand_count; index++)
        is_null |= function_is_constant(function, function_operand(function, value, index), 0);
    for (uint32_t index = 0; choice->op == OP_PHI && choice->block == block && index < choice->operand_count;
         index++)
        is_null |= function_is_constant(function, function_operand(function, value, index), 0) &&
                   is_completed[function_predecessors(function, block).items[index]];
    return is_null;
}

bool null_tests_may_return_null(const Facts *facts, const Routine *routine)
{
    const Function *function = routine->function;
    Arena arena = {0};
    const bool *is_completed = effects_completed_blocks(&arena, facts, routine);
    bool may_return_null = false;
    for (BlockId block = 0; block < function->blocks.count; block++) {
        ValueId end = function_terminator(function, block);
        if (function_at(function, end)->op != OP_RETURN || function_at(function, end)->operand_count != 1 ||
            !is_completed[block])
            continue;
        ValueId result = origins_strip(facts, routine, function_operand(function, end, 0));
        may_return_null |= is_null_in(function, is_completed, result, block);
    }
    arena_free(&arena);
    return may_return_null && !facts_summary(facts, routine)->returns_nonnull;
}
