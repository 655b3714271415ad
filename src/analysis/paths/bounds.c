#include "analysis/paths/bounds.h"

// A limit that would overflow is no limit.
static int64_t shifted(int64_t limit, int64_t distance, int64_t none)
{
    int64_t sum = 0;
    return limit == none || __builtin_add_overflow(limit, distance, &sum) ? none : sum;
}

static Range shift(Range range, int64_t distance)
{
    return (Range){shifted(range.low, distance, INT64_MIN), shifted(range.high, distance, INT64_MAX)};
}

static Range intersect(Range left, Range right)
{
    return (Range){left.low > right.low ? left.low : right.low,
                   left.high < right.high ? left.high : right.high};
}

static bool covers(Range outer, Range inner)
{
    return outer.low <= inner.low && inner.high <= outer.high;
}

static Range tested_range(const Term *test)
{
    return (Range){test->left.offset, test->right.offset};
}

static Range range_of_difference(const State *state, const Terms *terms, const Term *difference)
{
    Range left = bounds_range(state, terms, difference->left);
    Range right = bounds_range(state, terms, difference->right);
    return (Range){right.high == INT64_MAX ? INT64_MIN
                                           : shifted(left.low, wrapping_subtract(0, right.high), INT64_MIN),
                   right.low == INT64_MIN ? INT64_MAX : shifted(left.high, -right.low, INT64_MAX)};
}

static Range natural_range(const State *state, const Terms *terms, const Term *term)
{
    if (term->kind == TERM_DIFFERENCE)
        return range_of_difference(state, terms, term);
    if (term->kind != TERM_TEST)
        return term->kind == TERM_NUMBER ? RANGE_ZERO : RANGE_ALL;
    Truth truth = bounds_is_within(state, terms, (Value){term->left.base, 0}, tested_range(term));
    int64_t number = (truth == TRUTH_TRUE) != term->id;
    return truth == TRUTH_UNKNOWN ? (Range){0, 1} : (Range){number, number};
}

static Range trim(Range range, Range hole)
{
    if (hole.low <= range.low && range.low <= hole.high && hole.high < INT64_MAX)
        range.low = hole.high + 1;
    else if (hole.low <= range.high && range.high <= hole.high && hole.low > INT64_MIN)
        range.high = hole.low - 1;
    return range;
}

Range bounds_range(const State *state, const Terms *terms, Value value)
{
    if (!value.base)
        return (Range){value.offset, value.offset};
    if (value.offset == ANYWHERE)
        return RANGE_ALL;
    Range range = natural_range(state, terms, terms_at(terms, value.base));
    each_bound (index, state_bounds_near(state, value.base)) {
        const Bound *bound = &state->bounds[index];
        if (bound->term == value.base)
            range = bound->is_hole ? trim(range, bound->range) : intersect(range, bound->range);
    }
    return shift(range, value.offset);
}

// What has been read or written through is an address.
static bool is_address(const State *state, const Terms *terms, TermId id)
{
    return id && (terms_at(terms, id)->flags & TERM_IS_NONNULL || state_cells_in(state, id));
}

Truth bounds_is_within(const State *state, const Terms *terms, Value value, Range range)
{
    Range known = bounds_range(state, terms, value);
    Range shared = intersect(known, range);
    if (covers(range, known))
        return TRUTH_TRUE;
    // No address is null, or one of the small numbers that stand for errors.
    if (shared.low > shared.high ||
        (covers((Range){-4095, 4095}, shared) && is_address(state, terms, value.base)))
        return TRUTH_FALSE;
    if (value.offset == ANYWHERE)
        return TRUTH_UNKNOWN;
    each_bound (index, state_bounds_near(state, value.base)) {
        const Bound *bound = &state->bounds[index];
        if (bound->term == value.base && bound->is_hole && covers(shift(bound->range, value.offset), shared))
            return TRUTH_FALSE;
    }
    return TRUTH_UNKNOWN;
}

// For a test of a test: whether the outer one holds exactly when the inner one's subject is outside its
// range.
static bool holds_outside(const Term *inner, Range range, bool is_hole)
{
    bool holds_when_one = covers(range, (Range){1, 1}) != is_hole;
    return holds_when_one == inner->id;
}

bool bounds_assume(State *state, const Terms *terms, Value value, Range range, bool is_hole)
{
    Truth truth = bounds_is_within(state, terms, value, range);
    if (truth != TRUTH_UNKNOWN || value.offset == ANYWHERE)
        return truth != (is_hole ? TRUTH_TRUE : TRUTH_FALSE);
    const Term *term = terms_at(terms, value.base);
    range = shift(range, -value.offset);
    if (term->kind == TERM_TEST)
        return bounds_assume(state, terms, (Value){term->left.base, 0}, tested_range(term),
                             holds_outside(term, range, is_hole));
    state_add_bound(state, (Bound){.term = value.base, .is_hole = is_hole, .range = range});
    Range left = bounds_range(state, terms, value);
    return left.low <= left.high;
}

Value bounds_resolve(const State *state, const Terms *terms, Value value)
{
    if (!value.base || terms_at(terms, value.base)->flags & TERM_IS_NONNULL)
        return value;
    Range range = bounds_range(state, terms, value);
    return range.low == range.high ? value_number(range.low) : value;
}

Value bounds_test(const State *state, Terms *terms, Value value, Range range, bool is_hole)
{
    Truth truth = bounds_is_within(state, terms, value, range);
    if (truth != TRUTH_UNKNOWN)
        return value_number((truth == TRUTH_TRUE) != is_hole);
    if (value.offset == ANYWHERE)
        value = terms_fresh(terms, (Term){.kind = TERM_UNKNOWN});
    Term test = *terms_at(terms, value.base);
    range = shift(range, -value.offset);
    if (test.kind == TERM_TEST)
        test.id = holds_outside(&test, range, is_hole);
    else
        test = (Term){.kind = TERM_TEST,
                      .id = is_hole,
                      .left = {value.base, range.low},
                      .right = value_number(range.high)};
    return terms_shared(terms, test);
}
