#include "project/header_search.h"

#include "support/path.h"

#include <string.h>

static const struct {
    const char *name;
    HeaderOrigin origin;
    bool is_for_quotes;
} OPTIONS[] = {{"-iquote", ORIGIN_USER, true},
               {"-I", ORIGIN_USER, false},
               {"-isystem", ORIGIN_SYSTEM, false},
               {"-idirafter", ORIGIN_LATE, false}};

// Clang searches its own folders in their usual place, whatever the flags say.
static bool is_standard(const char *folder)
{
    return text_equal(folder, "/usr/include") || text_equal(folder, "/usr/local/include");
}

SearchPath header_search_path(Arena *arena, const Compilation *compilation)
{
    SearchPath path = {0};
    for (size_t option = 0; option < COUNT_OF(OPTIONS); option++) {
        vector_each (const char *const, flag, &compilation->flags) {
            if (!text_starts_with(*flag, OPTIONS[option].name))
                continue;
            const char *value = *flag + strlen(OPTIONS[option].name);
            value = *value || flag == &vector_last(&compilation->flags) ? value : flag[1];
            SearchFolder folder = {path_join(arena, compilation->directory, value),
                                   is_standard(value) ? ORIGIN_LATE : OPTIONS[option].origin,
                                   OPTIONS[option].is_for_quotes};
            vector_push(arena, &path.folders, folder);
            path.key = map_mix_string(map_mix(path.key, option), folder.path);
        }
    }
    return path;
}

static HeaderText *read_header(HeaderSearch *search, const char *path)
{
    Arena *arena = search->arena;
    Text text;
    if (!overlay_read(arena, search->edited_files, path, &text))
        return NULL;
    HeaderText *header = arena_new(arena, HeaderText);
    *header = (HeaderText){path, text, map_hash(text_string(&text), text.count),
                           .inclusions = directives_that_include(arena, text)};
    return header;
}

static FoundHeader look_in(HeaderSearch *search, const char *folder, HeaderOrigin origin, const char *name)
{
    Arena *arena = search->arena;
    const char *path = path_join(arena, folder, name);
    const char *resolved = path_resolve(arena, "/", path);
    uint32_t *index = name_map_at(arena, &search->index_of_path, resolved);
    if (*index == NONE)
        *index = vector_push(arena, &search->headers, read_header(search, resolved));
    return (FoundHeader){search->headers.items[*index], origin, path, path_directory(arena, path)};
}

// A header map may lead anywhere, and so ends the search.
static FoundHeader look_along(HeaderSearch *search, const SearchPath *path, const char *beside,
                              const char *name)
{
    FoundHeader found = beside ? look_in(search, beside, ORIGIN_BESIDE, name) : (FoundHeader){0};
    vector_each (const SearchFolder, folder, &path->folders) {
        if (folder->is_for_quotes && !beside)
            continue;
        if (found.header || text_ends_with(folder->path, ".hmap"))
            break;
        found = look_in(search, folder->path, folder->origin, name);
    }
    return found;
}

FoundHeader header_search_find(HeaderSearch *search, const SearchPath *path, const char *folder,
                               const Directive *directive)
{
    const char *beside = directive->is_quoted ? folder : NULL;
    uint64_t question = map_mix_string(map_mix_string(path->key, beside ? beside : ""), directive->name);
    uint32_t *index = map_at(search->arena, &search->index_of_question, question);
    if (*index == NONE)
        *index =
            vector_push(search->arena, &search->answers, look_along(search, path, beside, directive->name));
    return search->answers.items[*index];
}

Directives header_search_forced(Arena *arena, const Compilation *compilation)
{
    static const char forcing[] = "-Xclang=-include";
    Directives forced = {0};
    vector_each (const char *const, flag, &compilation->flags)
        if (text_starts_with(*flag, forcing))
            vector_push(arena, &forced,
                        (Directive){DIRECTIVE_INCLUDE, .name = *flag + strlen(forcing), .is_quoted = true});
    return forced;
}

const char *header_search_spell(Arena *arena, const FoundHeader *found, const Directive *directive)
{
    const char *name = found->header && found->origin == ORIGIN_BESIDE ? found->path : directive->name;
    return text_format(arena, directive->is_quoted ? "#%s \"%s\"" : "#%s <%s>",
                       directive->kind == DIRECTIVE_IMPORT ? "import" : "include", name);
}

const HeaderText *header_search_study(HeaderSearch *search, HeaderText *header)
{
    if (!header->is_studied) {
        header->first_lines = directives_at_start(search->arena, header->text);
        header->is_read_once = header->first_lines.guard && directives_guard_all(header->text);
        header->is_studied = true;
    }
    return header;
}
