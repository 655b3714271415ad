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

// Looks where Clang does, but not in the folders that only Clang knows of. A name in angle brackets has no
// `folder`.
static bool read_included(Search *search, const char *folder, const char *name, const char **path, Text *text)
{
    static const char *const options[] = {"-iquote", "-I", "-isystem", "-idirafter"};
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

// Returns the macro that a file's first two lines test and define, or null. Leaves `next` behind them.
static const char *take_guard(Arena *arena, const Text *text, const Tokens *tokens, uint32_t *next)
{
    uint32_t after = 0;
    const char *first = take_line(arena, text, tokens, &after);
    const char *name = text_starts_with(first, "ifndef ") ? first + strlen("ifndef ") : NULL;
    if (text_equal(first, "pragma once"))
        name = "";
    else if (!name ||
             !text_equal(take_line(arena, text, tokens, &after), text_format(arena, "define %s", name)))
        return NULL;
    *next = after;
    return name;
}

static const char *letters_of(Arena *arena, const char *text, size_t size)
{
    Text letters = {0};
    for (size_t index = 0; index < size; index++)
        if (isalnum((uint8_t)text[index]))
            text_append_bytes(arena, &letters, &(char){(char)tolower((uint8_t)text[index])}, 1);
    return text_string(&letters);
}

// A macro that is not named after its file, or that the flags set, may be a switch for the framework.
static bool is_own_guard(Search *search, const char *guard, const char *path)
{
    vector_each (const char *const, flag, &search->compilation->flags)
        if (*guard && strstr(*flag, guard))
            return false;
    const char *stem = letters_of(&search->arena, path_name(path), strcspn(path_name(path), "."));
    return !*guard ||
           (text_ends_with(path, ".h") && strstr(letters_of(&search->arena, guard, strlen(guard)), stem));
}

// The source's own #include comes again after the shared parse, and must then do nothing.
static bool is_read_once(Search *search, const char *name, bool is_found, const Text *contents)
{
    static const char standard[] = " assert.h ctype.h errno.h float.h inttypes.h limits.h math.h signal.h "
                                   "stdarg.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h time.h ";
    Tokens tokens = {0};
    if (!is_found)
        return strstr(standard, text_format(&search->arena, " %s ", name));
    lexer_split(&search->arena, contents, &tokens, &(Tokens){0});
    return take_guard(&search->arena, contents, &tokens, &(uint32_t){0});
}

// A header of the project's is followed, and ends the search, since it soon declares something.
static void follow(Search *search, const char *path, Text text, int depth)
{
    Arena *arena = &search->arena;
    Tokens tokens = {0};
    lexer_split(arena, &text, &tokens, &(Tokens){0});
    uint32_t next = 0;
    const char *guard = take_guard(arena, &text, &tokens, &next);
    while (depth < DEEPEST_INCLUDE && (!guard || is_own_guard(search, guard, path))) {
        const char *line = take_line(arena, &text, &tokens, &next);
        if (text_equal(line, "ifdef __OBJC__"))
            continue;
        const char *written = text_starts_with(line, "import ") || text_starts_with(line, "include ")
                                  ? strchr(line, ' ') + 1
                                  : "";
        if (*written != '<' && *written != '"')
            return;
        const char *name = text_copy(arena, written + 1, strcspn(written + 1, ">\""));
        const char *included = NULL;
        Text contents = {0};
        bool is_found = read_included(search, *written == '"' ? path_directory(arena, path) : NULL, name,
                                      &included, &contents);
        if (is_found && (*written == '"' || path_below(search->compilation->root, included)))
            follow(search, included, contents, depth + 1);
        if (*written == '"' || (is_found && path_below(search->compilation->root, included)))
            return;
        if (text_starts_with(line, "include") && !is_read_once(search, name, is_found, &contents))
            return;
        // With a guard, to include it is to import it.
        vector_push(arena, &search->directives, is_found ? text_format(arena, "import %s", written) : line);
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
