#include "analysis/engine/evaluate.h"

#include "ir/fold.h"

static bool is_number(SVal value)
{
    return value.symbol == SYM_ID_ZERO;
}

// In a loop even a known index makes an element, which is still the address that it stands for.
static SVal without_known_index(const Path *path, SVal value)
{
    const SymExpr *symbol = path_symbol(path, value.symbol);
    if (symbol->kind != SYM_ELEMENT || !is_number(symbol->right))
        return value;
    int64_t distance = wrapping_add(value.offset, wrapping_multiply(symbol->right.offset, symbol->id));
    return without_known_index(path, sval_plus(symbol->left, distance));
}

SVal evaluate_difference(Path *path, SVal left, SVal right)
{
    left = without_known_index(path, left);
    right = without_known_index(path, right);
    if (left.symbol == SYM_ID_UNKNOWN || right.symbol == SYM_ID_UNKNOWN)
        return path_conjure(path);
    int64_t distance = wrapping_subtract(left.offset, right.offset);
    if (left.symbol == right.symbol || is_number(right))
        return (SVal){is_number(right) ? left.symbol : SYM_ID_ZERO, distance};
    const SymExpr *element = path_symbol(path, left.symbol);
    if (element->kind == SYM_ELEMENT && element->id == 1 && element->left.symbol == right.symbol)
        return sval_plus(element->right, distance);
    SymExpr difference = {SYM_DIFFERENCE, .left = sval_of(left.symbol), .right = sval_of(right.symbol)};
    return sval_plus(path_combine(path, difference), distance);
}

SVal evaluate_test(Path *path, SVal value, int64_t low, int64_t high, bool is_negated)
{
    if (is_number(value) || low > high)
        return sval_number((low <= value.offset && value.offset <= high) != is_negated);
    if (value.symbol == SYM_ID_UNKNOWN)
        value = path_conjure(path);
    Ranges tested = ranges_between(low, high);
    tested = ranges_shift(&tested, wrapping_subtract(0, value.offset));
    SymExpr test = *path_symbol(path, value.symbol);
    if (test.kind == SYM_DIFFERENCE && !test.left.symbol) {
        tested = ranges_subtract(&RANGES_ZERO, &tested);
        return evaluate_test(path, test.right, ranges_low(&tested), ranges_high(&tested), is_negated);
    }
    if (test.kind != SYM_TEST)
        return path_combine(path, (SymExpr){SYM_TEST, is_negated, .left = {value.symbol, ranges_low(&tested)},
                                            .right = sval_number(ranges_high(&tested))});
    bool holds_for_zero = ranges_overlap(&tested, &RANGES_ZERO);
    if (holds_for_zero == (ranges_low(&tested) <= 1 && 1 <= ranges_high(&tested)))
        return sval_number(holds_for_zero != is_negated);
    test.detail ^= holds_for_zero != is_negated;
    return path_combine(path, test);
}

// Sees through what `flags |= BIT`, `flags &= ~BIT` and bit-fields make, for a later test of some bits.
static SVal mask(Path *path, SVal value, int64_t kept, uint32_t bits)
{
    SymExpr inner = *path_symbol(path, value.symbol);
    bool is_plain = !value.offset && inner.kind == SYM_OPERATION && is_number(inner.right);
    int64_t other = inner.right.offset;
    if (!kept || (inner.kind == SYM_TEST && !value.offset))
        return kept & 1 ? value : sval_number(0);
    if (is_plain && inner.detail == OPERATOR_AND)
        return mask(path, inner.left, kept & other, bits);
    if (is_plain && inner.detail == OPERATOR_OR)
        return evaluate_operation(path, OPERATOR_OR, mask(path, inner.left, kept & ~other, bits),
                                  sval_number(kept & other), bits);
    if (is_plain && inner.detail == OPERATOR_SHIFT_RIGHT && kept > 0 && kept <= INT32_MAX && other > 0 &&
        other < 32)
        return evaluate_operation(path, OPERATOR_SHIFT_RIGHT, mask(path, inner.left, kept << other, bits),
                                  inner.right, bits);
    value = constraints_resolve(path, value);
    if (is_number(value))
        return sval_number(value.offset & kept);
    return path_combine(
        path, (SymExpr){SYM_OPERATION, OPERATOR_AND, .id = 64, .left = value, .right = sval_number(kept)});
}

SVal evaluate_operation(Path *path, Operator operation, SVal left, SVal right, uint32_t bits)
{
    if (operation > OPERATOR_SUBTRACT) {
        left = constraints_resolve(path, left);
        right = constraints_resolve(path, right);
    }
    // Numbers are kept with their sign, and SIZE_MAX / n is meant to be large.
    if (operation == OPERATOR_DIVIDE && bits == 64 && sval_equal(left, sval_number(-1)))
        left.offset = INT64_MAX;
    int64_t number = 0;
    if (is_number(left) && is_number(right))
        return fold_operation(operation, left.offset, right.offset, bits, &number) ? sval_number(number)
                                                                                   : path_conjure(path);
    if (operation == OPERATOR_SUBTRACT)
        return evaluate_difference(path, left, right);
    if (is_number(left) && operation <= OPERATOR_XOR)
        return evaluate_operation(path, operation, right, left, bits);
    if (is_number(right) && (operation == OPERATOR_ADD || (operation == OPERATOR_OR && !right.offset)))
        return sval_plus(left, right.offset);
    if (is_number(right) && operation == OPERATOR_AND)
        return mask(path, left, right.offset, bits);
    if (operation == OPERATOR_XOR && bits == 1 && sval_equal(right, sval_number(1)))
        return evaluate_test(path, left, 0, 0, false);
    return path_combine(
        path, (SymExpr){SYM_OPERATION, (uint8_t)operation, .id = bits, .left = left, .right = right});
}

// Numbers are kept with their sign, so to compare with a constant without sign is to test a range.
static SVal compare_unsigned(Path *path, bool is_strict, SVal left, SVal right)
{
    bool is_upper = is_number(right);
    int64_t limit = is_upper ? right.offset : left.offset;
    SVal value = is_upper ? left : right;
    bool includes_limit = is_strict != is_upper;
    if (limit >= 0)
        return evaluate_test(path, value, 0, limit - !includes_limit, !is_upper);
    return evaluate_test(path, value, limit + includes_limit, -1, is_upper);
}

// An address within an object is null, or the -1 of a failed mapping, exactly when the object's is.
static SVal operand_to_compare(const Path *path, SVal value, SVal other)
{
    if (path_kind(path, value.symbol) == SYM_NULL)
        return sval_number(value.offset);
    value = without_known_index(path, value);
    bool is_element = path_kind(path, value.symbol) == SYM_ELEMENT;
    bool is_failure = sval_equal(other, sval_number(0)) || sval_equal(other, sval_number(-1));
    return is_element && is_failure ? sval_of(path_base(path, value.symbol)) : value;
}

static bool is_same_or_null(const Path *path, SVal result, SVal argument)
{
    const SymExpr *symbol = path_symbol(path, result.symbol);
    return symbol->kind == SYM_INTERIOR && symbol->detail && !result.offset &&
           sval_equal(symbol->left, argument);
}

SVal evaluate_comparison(Path *path, Predicate predicate, SVal left, SVal right)
{
    left = operand_to_compare(path, left, right);
    right = operand_to_compare(path, right, left);
    if (predicate <= PREDICATE_UNEQUAL &&
        (is_same_or_null(path, left, right) || is_same_or_null(path, right, left)))
        return evaluate_test(path, is_same_or_null(path, left, right) ? left : right, 0, 0,
                             predicate == PREDICATE_EQUAL);
    bool is_strict = predicate == PREDICATE_LESS || predicate == PREDICATE_BELOW;
    if (predicate >= PREDICATE_BELOW && (is_number(left) || is_number(right)))
        return compare_unsigned(path, is_strict, left, right);
    // One order for each pair of symbols, so that `a < b` and `b > a` test the same difference.
    bool is_swapped = left.symbol < right.symbol;
    SVal high = is_swapped ? right : left;
    SVal low = is_swapped ? left : right;
    int64_t limit = is_number(low) ? low.offset : 0;
    SVal subject = is_number(low) ? high : evaluate_difference(path, high, low);
    if (predicate <= PREDICATE_UNEQUAL)
        return evaluate_test(path, subject, limit, limit, predicate == PREDICATE_UNEQUAL);
    // What is below the limit is what is not from the limit up, and so no limit is ever stepped past.
    return is_swapped != is_strict ? evaluate_test(path, subject, limit, INT64_MAX, is_strict)
                                   : evaluate_test(path, subject, INT64_MIN, limit, is_strict);
}

SVal evaluate_element(Path *path, SVal base, SVal index, uint32_t stride, bool is_in_loop)
{
    if (!is_in_loop)
        index = constraints_resolve(path, index);
    if (is_number(index) && !is_in_loop)
        return sval_plus(base, wrapping_multiply(index.offset, stride));
    int64_t distance = base.offset;
    if (!is_number(index)) {
        distance = wrapping_add(distance, wrapping_multiply(index.offset, stride));
        index.offset = 0;
    }
    if (!sval_is_symbolic(base))
        return base.symbol == SYM_ID_UNKNOWN ? base : path_conjure(path);
    if (index.symbol == SYM_ID_UNKNOWN)
        index = path_conjure(path);
    SymExpr element = {SYM_ELEMENT, is_in_loop, .id = stride, .left = sval_of(base.symbol), .right = index};
    return sval_plus(path_combine(path, element), distance);
}
