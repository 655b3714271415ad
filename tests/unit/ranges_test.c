#include "analysis/engine/ranges.h"
#include "tests/unit/suites.h"

enum { REACH = 12 };

static bool has(const Ranges *ranges, int64_t number)
{
    Ranges one = ranges_between(number, number);
    return ranges_overlap(ranges, &one);
}

static Ranges random_ranges(uint64_t *seed)
{
    Ranges ranges = ranges_between(1, 0);
    for (uint32_t count = random_below(seed, MOST_RANGES + 1); count; count--) {
        int64_t low = (int64_t)random_below(seed, 2 * REACH) - REACH;
        Ranges more = ranges_between(random_below(seed, 8) ? low : INT64_MIN, low + random_below(seed, 3));
        ranges = ranges_unite(&ranges, &more);
    }
    return ranges;
}

// A full set may have had gaps filled, so it may hold more, but never less.
static void assert_holds(const Ranges *result, int64_t number, bool is_member)
{
    if (is_member || result->count < MOST_RANGES)
        assert_int_equal(has(result, number), is_member);
}

static void operations_agree_with_their_members(void **unused)
{
    (void)unused;
    uint64_t seed = 5;
    for (int round = 0; round < 2000; round++) {
        Ranges left = random_ranges(&seed);
        Ranges right = random_ranges(&seed);
        Ranges both = ranges_intersect(&left, &right);
        Ranges either = ranges_unite(&left, &right);
        Ranges rest = ranges_complement(&left);
        Ranges shifted = ranges_shift(&left, 3);
        for (int64_t number = -2 * (int64_t)REACH; number <= 2 * (int64_t)REACH; number++) {
            assert_holds(&both, number, has(&left, number) && has(&right, number));
            assert_holds(&either, number, has(&left, number) || has(&right, number));
            assert_holds(&rest, number, !has(&left, number));
            assert_holds(&shifted, number + 3, has(&left, number));
        }
        assert_int_equal(ranges_overlap(&left, &right), both.count > 0);
        assert_true(ranges_cover(&either, &left));
    }
}

static void a_missing_bound_stays_missing(void **unused)
{
    (void)unused;
    Ranges positive = ranges_between(1, INT64_MAX);
    Ranges shifted = ranges_shift(&positive, -5);
    Ranges difference = ranges_subtract(&positive, &positive);
    assert_true(ranges_low(&shifted) == -4 && ranges_high(&shifted) == INT64_MAX);
    assert_true(ranges_equal(&difference, &RANGES_ALL));
    assert_int_equal(ranges_classes(&RANGES_NONZERO) & ranges_classes(&RANGES_ZERO), 0);
}

int ranges_suite(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(operations_agree_with_their_members),
                                       cmocka_unit_test(a_missing_bound_stays_missing)};
    return cmocka_run_group_tests_name("ranges", tests, NULL, NULL);
}
