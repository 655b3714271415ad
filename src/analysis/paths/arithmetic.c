#include "analysis/paths/arithmetic.h"

#include "ir/fold.h"

static bool is_vague(Value value)
{
    return value.base && value.offset == ANYWHERE;
}

Value arithmetic_subtract(Terms *terms, Value left, Value right)
{
    if (is_vague(left) || is_vague(right))
        return terms_fresh(terms, (Term){.kind = TERM_UNKNOWN});
    int64_t distance = wrapping_subtract(left.offset, right.offset);
    if (left.base == right.base || !right.base)
        return (Value){right.base ? TERM_ID_NUMBER : left.base, distance};
    Term difference = {.kind = TERM_DIFFERENCE, .left = {left.base, 0}, .right = {right.base, 0}};
    return value_plus(terms_shared(terms, difference), distance);
}

// Aligning an address, tagging it or adding to it leaves it in its object.
static bool stays_in_object(Operator operation, Value other)
{
    return operation == OPERATOR_ADD || operation == OPERATOR_OR ||
           (operation == OPERATOR_XOR && !other.base) ||
           (operation == OPERATOR_AND && (other.base || other.offset < 0));
}

// Sees through what `flags |= BIT` and `flags &= ~BIT` made, for a later test of one bit.
static Value mask(const State *state, Terms *terms, Value value, int64_t bits_kept, uint32_t bits)
{
    Term inner = *terms_at(terms, value.base);
    bool is_combined = inner.kind == TERM_COMPUTED && !value.offset && !inner.right.base &&
                       (inner.id == OPERATOR_OR || inner.id == OPERATOR_AND);
    int64_t touched = (inner.id == OPERATOR_OR ? inner.right.offset : ~inner.right.offset) & bits_kept;
    if (!bits_kept || (is_combined && touched == bits_kept))
        return value_number(is_combined && inner.id == OPERATOR_OR ? bits_kept : 0);
    if (is_combined && !touched)
        return arithmetic_apply(state, terms, OPERATOR_AND, inner.left, value_number(bits_kept), bits);
    if (inner.kind == TERM_TEST && !value.offset)
        return bits_kept & 1 ? value : value_number(0);
    return terms_shared(
        terms,
        (Term){.kind = TERM_COMPUTED, .id = OPERATOR_AND, .left = value, .right = value_number(bits_kept)});
}

Value arithmetic_apply(const State *state, Terms *terms, Operator operation, Value left, Value right,
                       uint32_t bits)
{
    int64_t number = 0;
    if (!left.base && !right.base && fold_operation(operation, left.offset, right.offset, bits, &number))
        return value_number(number);
    bool commutes = operation != OPERATOR_SUBTRACT && operation <= OPERATOR_XOR;
    if (commutes && right.base &&
        (!left.base || (terms_is_object(terms, right) && !terms_is_object(terms, left))))
        return arithmetic_apply(state, terms, operation, right, left, bits);
    if (operation <= OPERATOR_SUBTRACT && !right.base)
        return value_plus(left,
                          operation == OPERATOR_ADD ? right.offset : wrapping_subtract(0, right.offset));
    if (operation == OPERATOR_SUBTRACT)
        return arithmetic_subtract(terms, left, right);
    if (terms_is_object(terms, left) && stays_in_object(operation, right))
        return value_plus(left, ANYWHERE);
    if (is_vague(left) || is_vague(right))
        return terms_fresh(terms, (Term){.kind = TERM_UNKNOWN});
    if (operation == OPERATOR_XOR && bits == 1 && value_equal(right, value_number(1)))
        return bounds_test(state, terms, left, RANGE_ZERO, false);
    if (operation == OPERATOR_AND && !right.base)
        return mask(state, terms, left, right.offset, bits);
    return terms_shared(terms, (Term){.kind = TERM_COMPUTED, .id = operation, .left = left, .right = right});
}

// Two parameters are taken for different memory, but code that compares them expects that they may be equal.
static bool are_different_objects(const Terms *terms, Value left, Value right)
{
    const Term *first = terms_at(terms, left.base);
    const Term *second = terms_at(terms, right.base);
    bool may_be_equal = first->flags & second->flags & TERM_IS_OUTSIDE &&
                        (first->kind != TERM_GLOBAL || second->kind != TERM_GLOBAL);
    return left.base != right.base && first->flags & second->flags & TERM_IS_SEPARATE &&
           (first->flags | second->flags) & TERM_IS_NONNULL && !may_be_equal;
}

// Compares without sign against a constant, which is a test of a range that starts at zero.
static Value compare_unsigned(const State *state, Terms *terms, bool is_strict, Value left, Value right)
{
    if (!left.base && !right.base)
        return value_number(is_strict ? (uint64_t)left.offset < (uint64_t)right.offset
                                      : (uint64_t)left.offset <= (uint64_t)right.offset);
    bool is_upper = !right.base;
    int64_t limit = is_upper ? right.offset : left.offset;
    Value value = is_upper ? left : right;
    bool includes_limit = is_strict != is_upper;
    if (limit >= 0)
        return bounds_test(state, terms, value, (Range){0, limit - !includes_limit}, !is_upper);
    return bounds_test(state, terms, value, (Range){limit + includes_limit, -1}, is_upper);
}

Value arithmetic_compare(const State *state, Terms *terms, Predicate predicate, Value left, Value right)
{
    bool is_equality = predicate <= PREDICATE_UNEQUAL;
    bool is_strict = predicate == PREDICATE_LESS || predicate == PREDICATE_BELOW;
    if (is_equality && are_different_objects(terms, left, right))
        return value_number(predicate == PREDICATE_UNEQUAL);
    if (predicate >= PREDICATE_BELOW && (!left.base || !right.base))
        return compare_unsigned(state, terms, is_strict, left, right);
    // One order for each pair of terms, so that `a < b` and `b > a` test the same difference.
    bool is_swapped = left.base < right.base;
    Value high = is_swapped ? right : left;
    Value low = is_swapped ? left : right;
    int64_t limit = low.base ? 0 : low.offset;
    Value subject = low.base ? arithmetic_subtract(terms, high, low) : high;
    if (is_equality)
        return bounds_test(state, terms, subject, (Range){limit, limit}, predicate == PREDICATE_UNEQUAL);
    // What is below the limit is what is not from the limit up, and so no limit is ever stepped past.
    bool is_from_limit_up = is_swapped != is_strict;
    return bounds_test(state, terms, subject,
                       is_from_limit_up ? (Range){limit, INT64_MAX} : (Range){INT64_MIN, limit}, is_strict);
}
