#include "fix/marks.h"

#include <string.h>

static const char *const WORDS[MARK_COUNT] = {[MARK_NOESCAPE] = "noescape",
                                              [MARK_NONNULL_TYPE] = "_Nonnull",
                                              [MARK_NULLABLE_TYPE] = "_Nullable",
                                              [MARK_NONNULL] = "nonnull",
                                              [MARK_RETURNS_NONNULL] = "returns_nonnull",
                                              [MARK_PURE] = "pure",
                                              [MARK_CONST] = "const",
                                              [MARK_MALLOC] = "malloc",
                                              [MARK_NORETURN] = "noreturn",
                                              [MARK_COLD] = "cold"};

static const struct {
    const char *open, *close;
} WRAPPINGS[] = {{"attribute((", "))"}, {"[[gnu::", "]]"}, {"[[clang::", "]]"}, {"[[", "]]"}};

const char *marks_word(Mark mark)
{
    return WORDS[mark];
}

static char *without_double_underscores(Arena *arena, const char *text)
{
    char *copy = text_copy(arena, text, strlen(text));
    for (char *pair = strstr(copy, "__"); pair; pair = strstr(pair, "__"))
        memmove(pair, pair + 2, strlen(pair + 2) + 1);
    return copy;
}

// Returns what is inside an attribute's brackets, or "".
static const char *unwrap(Arena *arena, const char *body)
{
    for (size_t row = 0; row < COUNT_OF(WRAPPINGS); row++) {
        size_t open = strlen(WRAPPINGS[row].open);
        if (text_starts_with(body, WRAPPINGS[row].open) && text_ends_with(body + open, WRAPPINGS[row].close))
            return text_copy(arena, body + open, strlen(body + open) - strlen(WRAPPINGS[row].close));
    }
    return "";
}

static Meaning meaning_with_parameter(Arena *arena, const char *parameter, const char *body)
{
    const char *name = *parameter == '.' ? "VA_ARGS" : text_copy(arena, parameter, strcspn(parameter, "."));
    const char *attribute = unwrap(arena, body);
    if (text_equal(attribute, text_format(arena, "nonnull(%s)", name)))
        return (Meaning){MARK_NONNULL, strchr(parameter, '.') ? TAKES_NUMBERS : TAKES_ONE_NUMBER,
                         *body == '['};
    if (text_equal(attribute, text_format(arena, "nonnull%s", name)))
        return (Meaning){MARK_NONNULL, TAKES_NUMBERS_IN_BRACKETS, *body == '['};
    return (Meaning){.mark = MARK_COUNT};
}

Meaning marks_meaning(Arena *arena, const char *definition)
{
    const char *body = without_double_underscores(arena, definition);
    const char *close = strchr(body, ')');
    if (*body == '(' && close)
        return meaning_with_parameter(arena, text_copy(arena, body + 1, (size_t)(close - body - 1)),
                                      close + 1);
    if (text_equal(body, "_Noreturn"))
        return (Meaning){MARK_NORETURN, .must_lead = true};
    const char *word = *body == '_' ? body : unwrap(arena, body);
    // Without numbers, `nonnull` speaks of all the pointers at once.
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        if (mark != MARK_NONNULL && text_equal(word, WORDS[mark]))
            return (Meaning){mark, .must_lead = *body == '['};
    return (Meaning){.mark = MARK_COUNT};
}
