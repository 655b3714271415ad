#include "project/pattern.h"

#include "support/path.h"

#include <ctype.h>
#include <fnmatch.h>
#include <limits.h>
#include <string.h>

static size_t name_length(const char *path)
{
    return strcspn(path, "/");
}

static const char *next_name(const char *path)
{
    path += name_length(path);
    return path + strspn(path, "/");
}

static bool copy_name(const char *path, char name[static PATH_MAX])
{
    size_t length = name_length(path);
    if (length >= PATH_MAX)
        return false;
    memcpy(name, path, length);
    name[length] = '\0';
    return true;
}

static bool first_names_match(const char *pattern, const char *path)
{
    // Most patterns are plain names, and most names differ in their first letter.
    if (*pattern != *path && !strchr("*?[\\", *pattern))
        return false;
    char wanted[PATH_MAX];
    char name[PATH_MAX];
    return copy_name(pattern, wanted) && copy_name(path, name) && fnmatch(wanted, name, 0) == 0;
}

// Only the latest `**` ever needs to take more names, which keeps the time quadratic at worst.
static bool names_match(const char *pattern, const char *path)
{
    const char *after_stars = NULL;
    const char *resume = NULL;
    while (*path) {
        if (name_length(pattern) == 2 && text_starts_with(pattern, "**")) {
            pattern = after_stars = next_name(pattern);
            resume = path;
        } else if (*pattern && first_names_match(pattern, path)) {
            pattern = next_name(pattern);
            path = next_name(path);
        } else if (after_stars) {
            pattern = after_stars;
            path = resume = next_name(resume);
        } else {
            return false;
        }
    }
    return !*pattern;
}

// Most patterns are for other extensions than the path's.
static bool ends_otherwise(const char *pattern, const char *path)
{
    const char *last = *pattern ? pattern + strlen(pattern) - 1 : pattern;
    return isalnum((unsigned char)*last) && !text_ends_with(path, last);
}

bool pattern_matches(const char *pattern, const char *path, bool is_directory)
{
    if (ends_otherwise(pattern, path) || (!is_directory && text_ends_with(pattern, "/")))
        return false;
    if (pattern[0] == '/' || text_starts_with(pattern, "./"))
        return names_match(next_name(pattern), path);
    return names_match(pattern, *next_name(pattern) ? path : path_name(path));
}

static bool covers(const char *pattern, const char *path)
{
    char folder[PATH_MAX];
    for (const char *slash = strchr(path, '/'); slash && slash - path < PATH_MAX;
         slash = strchr(slash + 1, '/')) {
        memcpy(folder, path, (size_t)(slash - path));
        folder[slash - path] = '\0';
        if (pattern_matches(pattern, folder, true))
            return true;
    }
    return pattern_matches(pattern, path, false);
}

bool pattern_list_covers(const Strings *patterns, const char *path)
{
    for (uint32_t index = patterns->count; index-- > 0;) {
        const char *pattern = patterns->items[index];
        bool is_negated = pattern[0] == '!';
        if (covers(is_negated ? pattern + 1 : pattern, path))
            return !is_negated;
    }
    return false;
}
