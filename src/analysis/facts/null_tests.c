#include "analysis/facts/null_tests.h"

#include "analysis/facts/effects.h"

// Returns the operand that a cast, a negation or a comparison with zero tests, or NONE. Flips `is_negated` if
// the operand is zero exactly when the value is not.
static ValueId unwrap_test(const IrFunction *ir, ValueId value, bool *is_negated)
{
    const Instruction *test = function_at(ir, value);
    if (test->type != TYPE_INTEGER || !test->operand_count)
        return NONE;
    ValueId left = function_operand(ir, value, 0);
    ValueId right = function_operand(ir, value, test->operand_count - 1);
    if (test->op == OP_COMPARE && test->detail <= PREDICATE_UNEQUAL &&
        (function_is_constant(ir, left, 0) || function_is_constant(ir, right, 0))) {
        *is_negated ^= test->detail == PREDICATE_EQUAL;
        return function_is_constant(ir, left, 0) ? right : left;
    }
    if (test->op == OP_ARITHMETIC && test->detail == OPERATOR_XOR && test->bits == 1 &&
        function_is_constant(ir, right, 1)) {
        *is_negated = !*is_negated;
        return left;
    }
    // A _Bool is narrowed from its byte.
    uint32_t from_bits = function_at(ir, left)->bits;
    return test->op == OP_CAST && (test->bits >= from_bits || (test->bits == 1 && from_bits == 8)) ? left
                                                                                                   : NONE;
}

ValueId null_tests_subject(const IrFunction *ir, BlockId block, BlockId *if_null)
{
    ValueId branch = function_terminator(ir, block);
    IndexList successors = function_successors(ir, block);
    if (function_at(ir, branch)->op != OP_BRANCH || successors.items[0] == successors.items[1])
        return NONE;
    // `!!p` and `unlikely(!p)` wrap the test in casts, negations and further tests.
    bool is_negated = false;
    ValueId value = function_operand(ir, branch, 0);
    for (ValueId inner = value; inner != NONE; inner = unwrap_test(ir, value, &is_negated))
        value = inner;
    *if_null = successors.items[!is_negated];
    return value;
}

Indices null_tests_of(Arena *arena, const Function *function, ValueId value)
{
    Indices tests = {0};
    IndexList users = program_users(function, value);
    vector_each (const ValueId, user, &users) {
        bool is_negated = false;
        if (function_at(function->ir, *user)->op == OP_COMPARE &&
            unwrap_test(function->ir, *user, &is_negated) == value)
            vector_push(arena, &tests, *user);
    }
    return tests;
}

bool null_tests_is_assertion(const Facts *facts, const Function *function, ValueId comparison, ValueId value)
{
    Arena arena = {0};
    BlockId if_null = NONE;
    bool is_assertion =
        null_tests_subject(function->ir, function_at(function->ir, comparison)->block, &if_null) == value &&
        !effects_returning_blocks(&arena, facts, function)[if_null];
    arena_free(&arena);
    return is_assertion;
}
