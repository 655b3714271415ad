#include "project/includers.h"

#include "project/disk.h"
#include "support/map.h"

#include <ctype.h>
#include <string.h>

static bool is_include(const char *directive)
{
    return text_starts_with(directive, "include") || text_starts_with(directive, "import");
}

static bool is_line_marker(const char *directive)
{
    return text_starts_with(directive, "line") || isdigit((unsigned char)*directive);
}

static Strings read_names(Arena *arena, const char *path, bool (*is_wanted)(const char *directive))
{
    Arena scratch = {0};
    const char *error = NULL;
    const char *text = file_is_regular(path) ? disk_read_text(&scratch, path, &error) : NULL;
    Strings lines = {0};
    Strings names = {0};
    disk_split_lines(&scratch, text ? text : "", &lines);
    vector_each (const char *, line, &lines) {
        const char *name = **line == '#' ? strpbrk(*line, "\"<") : NULL;
        if (name && is_wanted(*line + 1 + strspn(*line + 1, " \t")))
            vector_push(arena, &names, text_copy(arena, name + 1, strcspn(name + 1, "\">")));
    }
    arena_free(&scratch);
    return names;
}

Strings includers_read_names(Arena *arena, const char *path)
{
    return read_names(arena, path, is_include);
}

Strings includers_read_origins(Arena *arena, const char *path)
{
    return read_names(arena, path, is_line_marker);
}

static bool has_any(const NameMap *wanted, const Strings *names)
{
    vector_each (const char *const, name, names)
        if (name_map_get(wanted, path_name(*name)) != NONE)
            return true;
    return false;
}

void includers_find(Arena *arena, const Strings *headers, const Strings *files, Strings *includers)
{
    NameMap wanted = {0};
    vector_each (const char *const, header, headers)
        *name_map_at(arena, &wanted, path_name(*header)) = 0;
    Strings *names = arena_array(arena, Strings, files->count);
    for (uint32_t index = 0; index < files->count; index++)
        names[index] = includers_read_names(arena, files->items[index]);
    for (uint32_t before = NONE; before != includers->count;) {
        before = includers->count;
        for (uint32_t index = 0; index < files->count; index++) {
            if (!has_any(&wanted, &names[index]))
                continue;
            names[index].count = 0;
            vector_push(arena, includers, files->items[index]);
            *name_map_at(arena, &wanted, path_name(files->items[index])) = 0;
        }
    }
}
