#include "project/database.h"

#include "project/disk.h"
#include "project/entries.h"
#include "support/folder.h"

#include <string.h>
#include <sys/stat.h>

static const char *const usual_places[] = {"compile_commands.json", "build/compile_commands.json",
                                           "compile_flags.txt", "build/compile_flags.txt"};

typedef struct {
    const char *path;
    time_t written;
} Fragment;

const char *database_in_folder(Arena *arena, const char *folder)
{
    for (size_t index = 0; index < COUNT_OF(usual_places); index++) {
        const char *path = path_join(arena, folder, usual_places[index]);
        if (file_is_regular(path))
            return path;
    }
    return NULL;
}

bool database_has_usual_name(const char *path)
{
    for (size_t index = 0; index < COUNT_OF(usual_places); index++)
        if (text_equal(path_name(path), usual_places[index]))
            return true;
    return false;
}

static int compare_newest_first(const void *left, const void *right)
{
    const Fragment *first = left;
    const Fragment *second = right;
    if (first->written != second->written)
        return first->written > second->written ? -1 : 1;
    return strcmp(first->path, second->path);
}

// Each rebuild adds a fragment, and only the latest one of a file is still true.
static bool read_fragments(Arena *arena, Database *database, const char **error)
{
    FolderEntries entries = {0};
    VECTOR(Fragment) fragments = {0};
    (void)folder_list(arena, database->path, &entries);
    vector_each (const FolderEntry, entry, &entries) {
        const char *path = path_join(arena, database->path, entry->name);
        struct stat status;
        if (text_ends_with(path, ".json") && stat(path, &status) == 0 && S_ISREG(status.st_mode))
            vector_push(arena, &fragments, (Fragment){path, status.st_mtime});
    }
    vector_sort(&fragments, compare_newest_first);
    vector_each (const Fragment, fragment, &fragments) {
        const char *text = disk_read_text(arena, fragment->path, error);
        if (!text || !entries_read(arena, fragment->path, text, database, error))
            return false;
    }
    if (!fragments.count)
        *error =
            text_format(arena, "%s: holds no compile_commands.json, compile_flags.txt or *.json fragments",
                        database->path);
    return fragments.count > 0;
}

Database *database_parse(Arena *arena, const char *path, const char *text, const char **error)
{
    Database *database = arena_new(arena, Database);
    *database = (Database){text_ends_with(path, ".txt") ? DATABASE_FLAGS : DATABASE_COMMANDS, .path = path};
    if (database->kind == DATABASE_COMMANDS)
        return entries_read(arena, path, text, database, error) ? database : NULL;
    database->common = (Entry){.directory = path_directory(arena, path), .origin = path};
    disk_split_lines(arena, text, &database->common.arguments);
    return database;
}

Database *database_read(Arena *arena, const char *path, const char **error)
{
    const char *inside = database_in_folder(arena, path);
    if (inside || !file_is_directory(path)) {
        const char *text = disk_read_text(arena, inside ? inside : path, error);
        return text ? database_parse(arena, inside ? inside : path, text, error) : NULL;
    }
    Database *database = arena_new(arena, Database);
    *database = (Database){DATABASE_FRAGMENTS, .path = path};
    return read_fragments(arena, database, error) ? database : NULL;
}

const Entry *database_entry(const Database *database, const char *path)
{
    uint32_t index = name_map_get(&database->entries_by_path, path);
    return index == NONE ? NULL : &database->entries.items[index];
}

const char *database_header_of(const Database *database, const char *output)
{
    uint32_t index = name_map_get(&database->headers_by_output, output);
    return index == NONE ? NULL : database->precompiled_headers.items[index];
}

static bool have_same_stem(const char *left, const char *right)
{
    size_t length = strcspn(path_name(left), ".");
    return strncmp(path_name(left), path_name(right), length + 1) == 0;
}

// From most to least telling: a language that we compile, a kindred one, the same one, shared folders, and
// the same stem.
static uint64_t likeness(const Entry *entry, const char *path, Language language)
{
    uint32_t kinship = (uint32_t)language_is_compiled(entry->language) +
                       (language_is_objective(entry->language) && language_is_objective(language)) +
                       (entry->language == language);
    return map_pair(kinship, (2 * disk_shared_depth(entry->path, path)) + have_same_stem(entry->path, path));
}

const Entry *database_neighbour(const Database *database, const char *path, Language language)
{
    const Entry *best = NULL;
    uint64_t best_likeness = 0;
    vector_each (const Entry, entry, &database->entries) {
        uint64_t score = likeness(entry, path, language);
        if (!best || score > best_likeness ||
            (score == best_likeness && strcmp(entry->path, best->path) < 0)) {
            best = entry;
            best_likeness = score;
        }
    }
    return best;
}
