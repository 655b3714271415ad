#include "analysis/paths/arithmetic.h"
#include "tests/unit/suites.h"

static bool holds(Predicate predicate, int64_t left, int64_t right)
{
    bool answers[] = {left == right,
                      left != right,
                      left < right,
                      left <= right,
                      (uint64_t)left < (uint64_t)right,
                      (uint64_t)left <= (uint64_t)right};
    return answers[predicate];
}

// Whatever is true of some real numbers must be found possible, and once assumed must be known.
static void true_comparisons_are_never_refused(void **unused)
{
    (void)unused;
    uint64_t seed = 3;
    for (int round = 0; round < 2000; round++) {
        Arena arena = {0};
        Terms terms = terms_start(&arena, 0);
        State state = {0};
        Value unknowns[] = {value_number(0), terms_fresh(&terms, (Term){.kind = TERM_UNKNOWN}),
                            terms_fresh(&terms, (Term){.kind = TERM_UNKNOWN})};
        int64_t actual[] = {0, (int64_t)random_below(&seed, 9) - 4, (int64_t)random_below(&seed, 9) - 4};
        for (int step = 0; step < 8; step++) {
            uint32_t sides[] = {random_below(&seed, 3), random_below(&seed, 3)};
            int64_t offsets[] = {(int64_t)random_below(&seed, 7) - 3, (int64_t)random_below(&seed, 7) - 3};
            // Two unknowns are compared as if signed, so only a comparison with a number may be without sign.
            Predicate predicate = (Predicate)random_below(&seed, sides[0] && sides[1] ? 4 : 6);
            Value left = value_plus(unknowns[sides[0]], offsets[0]);
            Value right = value_plus(unknowns[sides[1]], offsets[1]);
            bool truth = holds(predicate, actual[sides[0]] + offsets[0], actual[sides[1]] + offsets[1]);
            assert_true(bounds_assume(&state, &terms,
                                      arithmetic_compare(&state, &terms, predicate, left, right), RANGE_ZERO,
                                      truth));
            assert_true(
                value_equal(arithmetic_compare(&state, &terms, predicate, left, right), value_number(truth)));
        }
        arena_free(&arena);
    }
}

static void numbers_wrap_at_their_width(void **unused)
{
    (void)unused;
    State state = {0};
    Arena arena = {0};
    Terms terms = terms_start(&arena, 0);
    assert_int_equal(
        arithmetic_apply(&state, &terms, OPERATOR_ADD, value_number(127), value_number(1), 8).offset, -128);
    assert_int_equal(
        arithmetic_apply(&state, &terms, OPERATOR_SHIFT_RIGHT, value_number(-1), value_number(28), 32).offset,
        15);
    assert_int_not_equal(arithmetic_apply(&state, &terms, OPERATOR_DIVIDE_SIGNED, value_number(INT64_MIN),
                                          value_number(-1), 64)
                             .base,
                         TERM_ID_NUMBER);
    arena_free(&arena);
}

int arithmetic_suite(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(true_comparisons_are_never_refused),
                                       cmocka_unit_test(numbers_wrap_at_their_width)};
    return cmocka_run_group_tests_name("arithmetic", tests, NULL, NULL);
}
