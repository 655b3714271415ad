#include "project/opening.h"

#include "support/lexer.h"
#include "support/path.h"

#include <ctype.h>
#include <string.h>

enum { DEEPEST_INCLUDE = 8 };

typedef struct {
    Arena arena;
    const Compilation *compilation;
    const EditedFiles *edited_files;
} Search;

// Returns the next directive with a space after its name and none elsewhere, or "" for a line of code.
static const char *take_line(Arena *arena, const Text *text, const Tokens *tokens, uint32_t *next)
{
    if (*next >= tokens->count || !tokens->items[*next].is_in_directive)
        return "";
    Text line = {0};
    for (uint32_t first = (*next)++; *next < tokens->count && !tokens->items[*next].starts_line; ++*next) {
        Token token = tokens->items[*next];
        text_append_bytes(arena, &line, text->items + token.start, token.end - token.start);
        text_append(arena, &line, *next == first + 1 ? " " : "");
    }
    return text_string(&line);
}

static bool read_in(Search *search, const char *folder, const char *name, const char **path, Text *text)
{
    *path = path_resolve(&search->arena, folder, name);
    return overlay_read(&search->arena, search->edited_files, *path, text);
}

// Looks where Clang does, as far as the system's folders.
static bool read_quoted(Search *search, const char *folder, const char *name, const char **path, Text *text)
{
    static const char *const options[] = {"-iquote", "-I"};
    const Strings *flags = &search->compilation->flags;
    if (read_in(search, folder, name, path, text))
        return true;
    for (size_t option = 0; option < COUNT_OF(options); option++) {
        vector_each (const char *const, flag, flags) {
            if (!text_starts_with(*flag, options[option]))
                continue;
            folder = (*flag)[strlen(options[option])] || flag == &vector_last(flags)
                         ? *flag + strlen(options[option])
                         : flag[1];
            if (text_ends_with(folder, ".hmap"))
                return false;
            if (read_in(search, folder, name, path, text))
                return true;
        }
    }
    return false;
}

static const char *first_directive(Search *search, const Text *text)
{
    Tokens tokens = {0};
    lexer_split(&search->arena, text, &tokens, &(Tokens){0});
    for (uint32_t next = 0;;) {
        const char *line = take_line(&search->arena, text, &tokens, &next);
        // Any other name may be a switch for the framework.
        const char *guard = text_starts_with(line, "ifndef ") ? line + strlen("ifndef ") : NULL;
        bool is_guard = guard && (strstr(guard, "_H") || strstr(guard, "_h")) &&
                        text_equal(take_line(&search->arena, text, &tokens, &next),
                                   text_format(&search->arena, "define %s", guard));
        if (!is_guard && !text_equal(line, "pragma once") && !text_equal(line, "ifdef __OBJC__"))
            return line;
    }
}

static const char *follow(Search *search, const char *folder, const char *name, int depth)
{
    const char *path = NULL;
    Text text;
    if (depth > DEEPEST_INCLUDE || !read_quoted(search, folder, name, &path, &text))
        return NULL;
    const char *line = first_directive(search, &text);
    if (!text_starts_with(line, "import ") && !text_starts_with(line, "include "))
        return NULL;
    name = strchr(line, ' ') + 1;
    if (*name == '"')
        return follow(search, path_directory(&search->arena, path),
                      text_copy(&search->arena, name + 1, strcspn(name + 1, "\"")), depth + 1);
    return *name == '<' && isupper((uint8_t)name[1]) && strchr(name, '/') ? line : NULL;
}

const char *opening_find(Arena *arena, const Compilation *compilation, const EditedFiles *edited_files)
{
    Search search = {.compilation = compilation, .edited_files = edited_files};
    const char *first = compilation->path;
    bool has_macro_file = false;
    for (uint32_t index = compilation->flags.count; index-- > 2;) {
        has_macro_file |= text_starts_with(compilation->flags.items[index - 1], "-imacros");
        // It is passed as "-Xclang -include -Xclang FILE".
        if (text_equal(compilation->flags.items[index - 2], "-include"))
            first = compilation->flags.items[index];
    }
    const char *line = has_macro_file ? NULL : follow(&search, compilation->directory, first, 0);
    line = line ? text_format(arena, "#%s\n", line) : NULL;
    arena_free(&search.arena);
    return line;
}
