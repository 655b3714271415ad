#include "project/pattern.h"
#include "project/shell.h"
#include "tests/unit/suites.h"

static void escaped_words_split_back_into_themselves(void **unused)
{
    (void)unused;
    static const char letters[] = "a \t'\"\\$=-";
    uint64_t seed = 2;
    for (int round = 0; round < 300; round++) {
        Arena arena = {0};
        Text command = {0};
        Text words[3] = {{0}};
        for (size_t word = 0; word < COUNT_OF(words); word++) {
            for (uint32_t length = 1 + random_below(&seed, 5); length > 0; length--) {
                char letter = letters[random_below(&seed, sizeof letters - 1)];
                text_append_bytes(&arena, &words[word], &letter, 1);
                text_append_format(&arena, &command,
                                   letter != '\'' && random_below(&seed, 2) ? "'%c'" : "\\%c", letter);
            }
            text_append(&arena, &command, "  ");
        }
        Strings split = {0};
        assert_true(shell_split(&arena, text_string(&command), &split));
        assert_int_equal(split.count, COUNT_OF(words));
        for (size_t word = 0; word < COUNT_OF(words); word++)
            assert_string_equal(split.items[word], text_string(&words[word]));
        arena_free(&arena);
    }
}

static void patterns_match_as_git_does(void **unused)
{
    (void)unused;
    assert_true(pattern_matches("*.c", "src/a.c", false));
    assert_false(pattern_matches("/*.c", "src/a.c", false));
    assert_false(pattern_matches("src/*.c", "src/deep/a.c", false));
    assert_true(pattern_matches("src/**/a.c", "src/a.c", false));
    assert_true(pattern_matches("build/", "x/build", true));
    assert_false(pattern_matches("build/", "x/build", false));
}

int project_suite(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(escaped_words_split_back_into_themselves),
                                       cmocka_unit_test(patterns_match_as_git_does)};
    return cmocka_run_group_tests_name("project", tests, NULL, NULL);
}
