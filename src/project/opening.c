#include "project/opening.h"

#include "project/language.h"
#include "support/path.h"

#include <string.h>

enum { DEEPEST_INCLUDE = 8 };

// Guesses for what cannot be found: a header of the C library with those that it includes, or a framework.
enum { LIBRARY_WEIGHT = 50000, FRAMEWORK_WEIGHT = 500000 };

typedef struct {
    Arena scratch;
    HeaderSearch *headers;
    const Compilation *compilation;
    SearchPath path;
    uint32_t deepest; // how many levels of headers are looked into
    bool is_objective, has_frameworks;
    uint64_t key; // of no directives
    uint64_t weight;
    Map is_weighed;
    bool reads_edit; // a shared parse is made from the disk
    Skipped skipped;
    Strings misses;
    Openings openings;
} Search;

// A file whose first lines are being read.
typedef struct {
    const char *folder;
    bool is_system;
    bool is_skipped; // the compiler will start behind them, and so not meet them again
    Hashes unseen;
    uint32_t depth;
    uint32_t last; // the opening that leads up to the next line, or NONE
} Includer;

// Returns whether it is the first time.
static bool mark_weighed(Search *search, const FoundHeader *found, const Directive *directive)
{
    return map_add(&search->scratch, &search->is_weighed,
                   found->header ? found->header->hash : map_mix_string(0, directive->name));
}

static void weigh(Search *search, const FoundHeader *found, const Directive *directive)
{
    if (!found->header) {
        search->weight += directive->kind == DIRECTIVE_IMPORT ? FRAMEWORK_WEIGHT : LIBRARY_WEIGHT;
        return;
    }
    search->weight += found->header->text.count;
    search->reads_edit |= overlay_find(search->headers->edited_files, found->header->path) != NULL;
    vector_each (const Directive, inner, &found->header->inclusions) {
        FoundHeader included = header_search_find(search->headers, &search->path, found->folder, inner);
        if (mark_weighed(search, &included, inner))
            weigh(search, &included, inner);
    }
}

static void add_opening(Search *search, Includer *includer, const char *directive)
{
    uint64_t before = includer->last == NONE ? search->key : search->openings.items[includer->last].key;
    includer->last =
        vector_push(search->headers->arena, &search->openings,
                    (Opening){directive, includer->last, map_mix_string(before, directive), search->weight,
                              search->skipped, search->misses, includer->unseen});
}

static bool is_read_once(Search *search, const Directive *directive, const FoundHeader *found)
{
    static const char standard[] = " ctype.h errno.h float.h inttypes.h limits.h math.h signal.h stdarg.h "
                                   "stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h time.h ";
    if (directive->kind == DIRECTIVE_IMPORT)
        return true;
    if (found->header && found->origin != ORIGIN_LATE)
        return header_search_study(search->headers, found->header)->is_read_once;
    return strstr(standard, text_format(&search->scratch, " %s ", directive->name));
}

// Whatever a system header includes is a system header too, but would not be so by itself.
static bool can_be_moved(const Includer *includer, const Directive *directive, const FoundHeader *found)
{
    if (!found->header)
        return !directive->is_quoted;
    return !includer->is_system || found->origin == ORIGIN_SYSTEM || found->origin == ORIGIN_LATE;
}

// Whether it is surely the header that Clang will find, and not one of the same name in a framework.
static bool is_certain(const Search *search, const Directive *directive, const FoundHeader *found)
{
    return found->header && found->origin != ORIGIN_LATE &&
           (!search->has_frameworks || directive->is_quoted ||
            path_below(search->compilation->root, found->header->path));
}

static Hashes add_unseen(Arena *arena, const Hashes *outer, uint64_t text, const char *guard)
{
    Hashes unseen = {0};
    vector_each (const uint64_t, hash, outer)
        vector_push(arena, &unseen, *hash);
    vector_push(arena, &unseen, text);
    if (guard && *guard)
        vector_push(arena, &unseen, map_hash(guard, strlen(guard)));
    return unseen;
}

static void follow(Search *search, Includer includer, const Directives *directives);

static void look_into(Search *search, const Includer *outer, const FoundHeader *found)
{
    const HeaderText *header = header_search_study(search->headers, found->header);
    Hashes unseen =
        add_unseen(search->headers->arena, &outer->unseen, header->hash, header->first_lines.guard);
    follow(search,
           (Includer){found->folder, outer->is_system || found->origin == ORIGIN_SYSTEM, false, unseen,
                      outer->depth + 1, outer->last},
           &header->first_lines.directives);
}

// Returns the line for the shared parse, or null. One that the compiler meets again must then do nothing.
static const char *take_inclusion(Search *search, const Includer *includer, const Directive *directive)
{
    FoundHeader found = header_search_find(search->headers, &search->path, includer->folder, directive);
    if (!can_be_moved(includer, directive, &found))
        return NULL;
    bool is_new = mark_weighed(search, &found, directive);
    if (is_new && includer->depth < search->deepest && is_certain(search, directive, &found))
        look_into(search, includer, &found);
    if (!includer->is_skipped && !is_read_once(search, directive, &found))
        return NULL;
    if (is_new)
        weigh(search, &found, directive);
    Arena *arena = search->headers->arena;
    if (includer->is_skipped && directive->is_quoted && found.origin != ORIGIN_BESIDE)
        vector_push(arena, &search->misses, path_join(arena, includer->folder, directive->name));
    return header_search_spell(arena, &found, directive);
}

static void follow(Search *search, Includer includer, const Directives *directives)
{
    vector_each (const Directive, directive, directives) {
        const char *line = NULL;
        if (directive->kind == DIRECTIVE_IF_OBJC && search->is_objective) {
            includer.is_skipped = false;
            continue;
        }
        if (directive->name)
            line = take_inclusion(search, &includer, directive);
        else if (includer.is_skipped)
            line = directive->line;
        if (!line || search->reads_edit)
            return;
        if (includer.is_skipped)
            search->skipped.bytes = directive->end;
        add_opening(search, &includer, line);
    }
}

static void follow_source(Search *search, uint32_t last)
{
    Arena *arena = search->headers->arena;
    const char *path = search->compilation->path;
    Text text;
    if (!overlay_read(&search->scratch, search->headers->edited_files,
                      path_resolve(&search->scratch, "/", path), &text))
        return;
    FirstLines lines = directives_at_start(arena, text);
    Hashes unseen = add_unseen(arena, &(Hashes){0}, map_hash(text_string(&text), text.count), lines.guard);
    follow(search, (Includer){path_directory(arena, path), false, !lines.guard, unseen, 0, last},
           &lines.directives);
}

// Returns whether the source's own lines come next.
static bool follow_forced(Search *search, Includer *command)
{
    Directives forced = header_search_forced(&search->scratch, search->compilation);
    vector_each (const Directive, directive, &forced) {
        const char *line = take_inclusion(search, command, directive);
        if (!line || search->reads_edit)
            return false;
        search->skipped.forced_headers++;
        add_opening(search, command, line);
    }
    return true;
}

// Returns false if a flag reads a file of macros, which comes before all else.
static bool read_flags(Search *search)
{
    vector_each (const char *const, flag, &search->compilation->flags) {
        if (text_starts_with(*flag, "-imacros") || text_starts_with(*flag, "-Xclang=-imacros"))
            return false;
        search->key = map_mix_string(search->key, *flag);
        search->has_frameworks |= text_starts_with(*flag, "-F") || text_starts_with(*flag, "-iframework");
    }
    search->path = header_search_path(&search->scratch, search->compilation);
    return true;
}

static Search search_down_to(uint32_t deepest, HeaderSearch *headers, const Compilation *compilation)
{
    Language language = language_of_path(compilation->path);
    Search search = {.headers = headers,
                     .compilation = compilation,
                     .deepest = deepest,
                     .is_objective = language_is_objective(language),
                     .key = environment_mix_directory(language, compilation->directory)};
    Includer command = {compilation->directory, .is_skipped = true, .last = NONE};
    if (read_flags(&search) && follow_forced(&search, &command))
        follow_source(&search, command.last);
    arena_free(&search.scratch);
    return search;
}

Openings opening_find(HeaderSearch *headers, const Compilation *compilation)
{
    return search_down_to(DEEPEST_INCLUDE, headers, compilation).openings;
}

// A header that can be taken whole need not be looked into.
Openings opening_find_longest(HeaderSearch *headers, const Compilation *compilation)
{
    Search search = search_down_to(0, headers, compilation);
    return search.reads_edit ? opening_find(headers, compilation) : search.openings;
}
