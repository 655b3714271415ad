#include "project/includers.h"

#include "project/disk.h"
#include "support/map.h"

#include <string.h>

// Returns the last component of the name that a line includes, or null.
static const char *included_name(Arena *arena, const char *line)
{
    if (*line != '#')
        return NULL;
    line += 1 + strspn(line + 1, " \t");
    const char *name = strpbrk(line, "\"<");
    if (!name || !(text_starts_with(line, "include") || text_starts_with(line, "import")))
        return NULL;
    return path_name(text_copy(arena, name + 1, strcspn(name + 1, "\">")));
}

static Strings included_names(Arena *arena, const char *path)
{
    Arena scratch = {0};
    const char *error = NULL;
    const char *text = disk_read_text(&scratch, path, &error);
    Strings lines = {0};
    Strings names = {0};
    disk_split_lines(&scratch, text ? text : "", &lines);
    vector_each (const char *, line, &lines) {
        const char *name = included_name(arena, *line);
        if (name)
            vector_push(arena, &names, name);
    }
    arena_free(&scratch);
    return names;
}

static bool has_any(const NameMap *wanted, const Strings *names)
{
    vector_each (const char *const, name, names)
        if (name_map_get(wanted, *name) != NONE)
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
        names[index] = included_names(arena, files->items[index]);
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
