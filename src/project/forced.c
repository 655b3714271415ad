#include "project/forced.h"

#include "project/disk.h"
#include "project/includers.h"

#include <string.h>

// Meson names a prefix header of which the search path has only the precompiled form. Its own entry has the
// text.
static const char *find_text(const Database *database, const char *name)
{
    for (uint32_t index = 0; database && *name != '/' && index < database->entries.count; index++) {
        const Entry *entry = &database->entries.items[index];
        if (entry->language == LANGUAGE_HEADER && text_equal(path_name(entry->path), name))
            return entry->path;
    }
    return name;
}

// Returns the header that a precompiled one was made from, or null.
static const char *find_origin(Arena *arena, const Database *database, const char *precompiled)
{
    for (uint32_t index = 0; database && index < database->entries.count; index++) {
        const Entry *entry = &database->entries.items[index];
        if (entry->language == LANGUAGE_HEADER && entry->output &&
            text_equal(disk_resolve(arena, "/", entry->output), precompiled))
            return entry->path;
    }
    const char *extension = strrchr(path_name(precompiled), '.');
    const char *beside = extension ? text_copy(arena, precompiled, (size_t)(extension - precompiled)) : "";
    return language_of_path(beside) == LANGUAGE_HEADER && file_is_regular(beside) ? beside : NULL;
}

// CMake wraps the project's headers in one that calls itself a system header, where no finding is reported.
static bool is_wrapper(const Flag *flag)
{
    return flag->is_kept && text_equal(flag->name, "-include") &&
           text_starts_with(path_name(flag->value), "cmake_pch.") && file_is_regular(flag->value);
}

static void add_include(Arena *arena, const char *header, Flags *flags)
{
    const char *words[] = {"-include", header};
    if (header)
        flags_parse(arena, "/", &(Strings){words, 2, 2}, flags);
}

void forced_use_text(Arena *arena, const Database *database, const Entry *command, Flags *flags)
{
    Flags given = *flags;
    *flags = (Flags){0};
    vector_each (Flag, flag, &given) {
        if (text_equal(flag->name, "-include"))
            flag->value = find_text(database, flag->value);
        Strings wrapped = is_wrapper(flag) ? includers_read_names(arena, flag->value) : (Strings){0};
        vector_each (const char *, header, &wrapped)
            add_include(arena, *header, flags);
        if (!wrapped.count)
            vector_push(arena, flags, *flag);
        if (text_equal(flag->name, "-include-pch") && !flags_value(&given, "-include"))
            add_include(arena,
                        find_origin(arena, database, disk_resolve(arena, command->directory, flag->value)),
                        flags);
    }
}
