// A library may set up memory in a struct, which only its own function frees.
#include <glob.h>
#include <regex.h>
#include <stdlib.h>

int matches(const char *pattern, const char *text)
{
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_NOSUB)) // expect: memory-leak
        return -1;
    if (!regexec(&compiled, text, 0, NULL, 0))
        return 1;
    regfree(&compiled);
    return 0;
}

size_t count_sources(void)
{
    glob_t found;
    if (glob("*.c", 0, NULL, &found))
        return 0;
    glob("*.h", GLOB_APPEND, NULL, &found);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

struct filter {
    int flags;
    regex_t pattern;
};

static void filter_free(struct filter *filter)
{
    regfree(&filter->pattern);
    free(filter);
}

int is_valid(const char *pattern)
{
    struct filter *filter = calloc(1, sizeof *filter);
    if (!filter || regcomp(&filter->pattern, pattern, 0)) {
        free(filter);
        return 0;
    }
    filter_free(filter);
    return 1;
}

int compile_into(struct filter *filter, const char *pattern)
{
    regex_t compiled;
    if (regcomp(&compiled, pattern, 0))
        return -1;
    filter->pattern = compiled;
    return 0;
}
