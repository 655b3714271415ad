#include "support/map.h"
#include "support/path.h"
#include "tests/unit/suites.h"

static void maps_agree_with_an_array(void **unused)
{
    (void)unused;
    enum { KEYS = 500 };
    Arena arena = {0};
    Map map = {0};
    NameMap names = {0};
    uint32_t *expected = vector_of_none(&arena, KEYS);
    uint64_t seed = 1;
    for (uint32_t round = 0; round < 4000; round++) {
        uint32_t key = random_below(&seed, KEYS);
        const char *name = text_format(&arena, "%u", key);
        assert_int_equal(map_get(&map, map_pair(key, 0)), expected[key]);
        assert_int_equal(name_map_get(&names, name), expected[key]);
        expected[key] = *map_at(&arena, &map, map_pair(key, 0)) = *name_map_at(&arena, &names, name) = round;
    }
    arena_free(&arena);
}

static void a_path_is_below_whole_folders_only(void **unused)
{
    (void)unused;
    assert_string_equal(path_below("/a/b", "/a/b/c/d.c"), "c/d.c");
    assert_string_equal(path_below("/", "/a.c"), "a.c");
    assert_null(path_below("/a/b", "/a/bc/d.c"));
}

int support_suite(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(maps_agree_with_an_array),
                                       cmocka_unit_test(a_path_is_below_whole_folders_only)};
    return cmocka_run_group_tests_name("support", tests, NULL, NULL);
}
