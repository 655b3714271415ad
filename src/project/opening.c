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
    Strings directives;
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

// Looks where Clang does, as far as the system's folders. A name in angle brackets has no `folder`.
static bool read_included(Search *search, const char *folder, const char *name, const char **path, Text *text)
{
    static const char *const options[] = {"-iquote", "-I"};
    const Strings *flags = &search->compilation->flags;
    if (folder && read_in(search, folder, name, path, text))
        return true;
    for (size_t option = !folder; option < COUNT_OF(options); option++) {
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

static const char *next_directive(Search *search, const Text *text, const Tokens *tokens, uint32_t *next)
{
    for (;;) {
        const char *line = take_line(&search->arena, text, tokens, next);
        // Any other name may be a switch for the framework.
        const char *guard = text_starts_with(line, "ifndef ") ? line + strlen("ifndef ") : NULL;
        bool is_guard = guard && (strstr(guard, "_H") || strstr(guard, "_h")) &&
                        text_equal(take_line(&search->arena, text, tokens, next),
                                   text_format(&search->arena, "define %s", guard));
        if (!is_guard && !text_equal(line, "pragma once") && !text_equal(line, "ifdef __OBJC__"))
            return line;
    }
}

// A header of the project's is followed, and ends the search, since it soon declares something.
static void follow(Search *search, const char *path, Text text, int depth)
{
    Arena *arena = &search->arena;
    Tokens tokens = {0};
    lexer_split(arena, &text, &tokens, &(Tokens){0});
    for (uint32_t next = 0; depth < DEEPEST_INCLUDE;) {
        const char *line = next_directive(search, &text, &tokens, &next);
        const char *written = text_starts_with(line, "import ") || text_starts_with(line, "include ")
                                  ? strchr(line, ' ') + 1
                                  : "";
        if (*written != '<' && *written != '"')
            return;
        const char *name = text_copy(arena, written + 1, strcspn(written + 1, ">\""));
        const char *included = NULL;
        Text contents;
        bool is_found = read_included(search, *written == '"' ? path_directory(arena, path) : NULL, name,
                                      &included, &contents);
        if (is_found && (*written == '"' || path_below(search->compilation->root, included)))
            follow(search, included, contents, depth + 1);
        if (*written == '"' || (is_found && path_below(search->compilation->root, included)))
            return;
        // To include a framework's header is to import it.
        vector_push(arena, &search->directives,
                    isupper((uint8_t)*name) ? text_format(arena, "import %s", written) : line);
    }
}

Strings opening_find(Arena *arena, const Compilation *compilation, const EditedFiles *edited_files)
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
    const char *path = NULL;
    Text text;
    if (!has_macro_file && read_included(&search, compilation->directory, first, &path, &text))
        follow(&search, path, text, 0);
    Strings openings = {0};
    vector_each (const char *, directive, &search.directives) {
        const char *longer =
            text_format(arena, "%s#%s\n", openings.count ? vector_last(&openings) : "", *directive);
        vector_push(arena, &openings, longer);
    }
    arena_free(&search.arena);
    return openings;
}
