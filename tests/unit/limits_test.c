#include "tests/unit/sample.h"

// Returns `count` copies of a pattern, with each '#' replaced by the number of its copy.
static const char *repeat(Sample *sample, int count, const char *pattern)
{
    Text text = {0};
    for (int number = 0; number < count; number++) {
        for (const char *letter = pattern; *letter; letter++) {
            if (*letter == '#')
                text_append_format(&sample->arena, &text, "%d", number);
            else
                text_append_bytes(&sample->arena, &text, letter, 1);
        }
    }
    return text_string(&text);
}

// Returns the limits that the function `f` hits.
static uint32_t limits_hit(Sample *sample, const char *source)
{
    sample_explore(sample, source);
    return sample_outcome(sample, "f")->limits_hit;
}

static void a_small_function_hits_no_limit(void **state)
{
    assert_int_equal(limits_hit(*state, "int f(int n) {\n"
                                        "    int *p = malloc(n * sizeof *p), sum = 0;\n"
                                        "    if (!p) return -1;\n"
                                        "    for (int i = 0; i < n; i++) sum += p[i] = i;\n"
                                        "    free(p);\n"
                                        "    return sum;\n"
                                        "}"),
                     0);
}

static void independent_branches_do_not_multiply(void **state)
{
    Sample *sample = *state;
    const char *source = text_format(&sample->arena, "void note(int); void f(int *flags) { %s }",
                                     repeat(sample, 100, "if (flags[#]) note(#);"));
    assert_int_equal(limits_hit(sample, source), 0);
    assert_in_range(sample_outcome(sample, "f")->steps, 100, 2000);
}

static const char *with_cells(Sample *sample, int count)
{
    return text_format(&sample->arena, "int f(int *a) { %s return 0; }", repeat(sample, count, "a[#] = 7;"));
}

static void one_cell_too_many_is_recorded(void **state)
{
    assert_int_equal(limits_hit(*state, with_cells(*state, MOST_CELLS)), 0);
    assert_int_equal(limits_hit(*state, with_cells(*state, MOST_CELLS + 1)), 1U << LIMIT_CELLS);
}

static void a_full_store_still_takes_a_new_cell(void **state)
{
    Sample *sample = *state;
    const char *source = text_format(
        &sample->arena,
        "void use(int *); void f(int **out) { %s *out = malloc(1); free(*out); free(*out); %s }",
        repeat(sample, MOST_CELLS + 9, "int a# = 7;"), repeat(sample, MOST_CELLS + 9, "use(&a#);"));
    assert_int_equal(limits_hit(sample, source), 1U << LIMIT_CELLS);
    assert_int_equal(sample_outcome(sample, "f")->violations.count, 1);
}

// Each place of allocation has a join key of its own, so `count` paths come to the code in `rest`.
static const char *with_paths(Sample *sample, int count, const char *rest)
{
    return text_format(&sample->arena,
                       "void f(int kind, int n, volatile int *port) {\n"
                       "    char *p;\n"
                       "    switch (kind) { %s default: __builtin_unreachable(); }\n"
                       "    %s\n"
                       "    free(p);\n"
                       "}",
                       repeat(sample, count, "case #: p = malloc(1); break;"), rest);
}

static void one_path_too_many_is_recorded(void **state)
{
    assert_int_equal(limits_hit(*state, with_paths(*state, MOST_PATHS, "")), 0);
    assert_int_equal(limits_hit(*state, with_paths(*state, MOST_PATHS + 1, "")), 1U << LIMIT_PATHS);
    assert_true(sample_summary(*state, "f")->footprint.is_sample);
}

static void running_out_of_steps_is_recorded_and_leaves_no_case(void **state)
{
    Sample *sample = *state;
    const char *loop = text_format(&sample->arena, "for (int i = 0; i < n; i++) { %s }",
                                   repeat(sample, BASE_STEPS / 20, "*port = #;"));
    assert_int_equal(limits_hit(sample, with_paths(sample, MOST_PATHS, loop)), 1U << LIMIT_STEPS);
    assert_int_equal(sample_summary(sample, "f")->cases.count, 0);
}

static const char *with_cases(Sample *sample, int count)
{
    return text_format(
        &sample->arena, "void f(int kind %s) { switch (kind) { %s default: __builtin_unreachable(); } }",
        repeat(sample, count, ", char *p#"), repeat(sample, count, "case #: free(p#); break;"));
}

static void one_case_too_many_is_recorded(void **state)
{
    assert_int_equal(limits_hit(*state, with_cases(*state, MOST_CASES)), 0);
    assert_int_equal(limits_hit(*state, with_cases(*state, MOST_CASES + 1)), 1U << LIMIT_CASES);
    assert_int_equal(sample_summary(*state, "f")->cases.count, MOST_CASES);
    assert_true(sample_summary(*state, "f")->footprint.loses_inputs);
}

static void a_hit_is_recorded_for_the_callee_and_not_its_caller(void **state)
{
    Sample *sample = *state;
    sample_explore(sample, text_format(&sample->arena, "%s int caller(int *a) { return f(a); }",
                                       with_cells(sample, MOST_CELLS + 1)));
    assert_int_not_equal(sample_outcome(sample, "f")->limits_hit, 0);
    assert_int_equal(sample_outcome(sample, "caller")->limits_hit, 0);
}

static const char *with_links(Sample *sample, int count)
{
    return text_format(&sample->arena, "char **places[64]; void f(char *p) { %s }",
                       repeat(sample, count, "*(char **)places[#] = p;"));
}

static void one_link_too_many_is_recorded(void **state)
{
    assert_int_equal(limits_hit(*state, with_links(*state, MOST_LINKS)), 0);
    assert_int_equal(limits_hit(*state, with_links(*state, 4 * MOST_LINKS)), 1U << LIMIT_LINKS);
}

// A check records LIMIT_BRANCHES, so tests/memory.bats has its test.
_Static_assert(LIMIT_COUNT == 6, "each limit needs a test that hits it");

int limits_suite(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_function_hits_no_limit),
        cmocka_unit_test(independent_branches_do_not_multiply),
        cmocka_unit_test(one_cell_too_many_is_recorded),
        cmocka_unit_test(a_full_store_still_takes_a_new_cell),
        cmocka_unit_test(one_path_too_many_is_recorded),
        cmocka_unit_test(running_out_of_steps_is_recorded_and_leaves_no_case),
        cmocka_unit_test(one_case_too_many_is_recorded),
        cmocka_unit_test(one_link_too_many_is_recorded),
        cmocka_unit_test(a_hit_is_recorded_for_the_callee_and_not_its_caller),
    };
    return cmocka_run_group_tests_name("limits", tests, sample_set_up, sample_tear_down);
}
