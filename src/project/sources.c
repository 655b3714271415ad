#include "project/attempts.h"
#include "project/loader.h"

void loader_add_problem(Loader *loader, const char *path, const char *cause)
{
    const char *problem =
        text_format(loader->arena, "%s: %s", path_shown(loader->request->directory, path), cause);
    vector_push(loader->arena, &loader->project->problems, problem);
}

Database *loader_open_database(Loader *loader, const char *path)
{
    uint32_t *index = name_map_at(loader->arena, &loader->databases_by_path, path);
    if (*index == NONE)
        *index = vector_push(loader->arena, &loader->databases,
                             database_read(loader->arena, path, &loader->error));
    return loader->databases.items[*index];
}

const Database *loader_database_for(Loader *loader, const char *folder)
{
    if (loader->given || loader->request->has_flags)
        return loader->given;
    for (; folder; folder = disk_parent(loader->arena, folder)) {
        const char *path = database_in_folder(loader->arena, folder);
        if (path)
            return loader_open_database(loader, path);
    }
    return NULL;
}

// Flags after `--` stand alone, or else follow those of the database that -p names.
static const Entry *command_for(Loader *loader, const Database *database, const char *path)
{
    const Entry *entry = database ? database_entry(database, path) : NULL;
    if (database && !entry)
        entry = database->kind == DATABASE_FLAGS ? &database->common
                                                 : database_neighbour(database, path, language_of_path(path));
    if (!loader->request->has_flags)
        return entry;
    Entry *command = arena_new(loader->arena, Entry);
    *command = entry
                   ? *entry
                   : (Entry){.directory = loader->request->flags_directory ? loader->request->flags_directory
                                                                           : loader->request->directory};
    command->arguments.capacity = 0; // so that the entry's own list stays as it is
    vector_each (const char *const, flag, &loader->request->flags)
        vector_push(loader->arena, &command->arguments, *flag);
    return command;
}

static void add_source(Loader *loader, const Database *database, const char *path, Language language)
{
    const Entry *command = language == LANGUAGE_IR ? NULL : command_for(loader, database, path);
    Source source = {.path = path, .is_guessed = !command};
    const char *error = NULL;
    if (!command)
        attempts_guess(loader->arena, loader->project, &loader->header_folders, &source);
    if (!command || attempts_from_command(loader->arena, loader->project, database, command, &source, &error))
        vector_push(loader->arena, &loader->project->sources, source);
    else
        loader_add_problem(loader, path, error);
}

bool loader_is_first_visit(Loader *loader, const char *path)
{
    uint32_t *visit = name_map_at(loader->arena, &loader->seen, path);
    bool is_first = *visit == NONE;
    *visit = 0;
    return is_first;
}

// A file that was not named itself is passed over when its build leaves it out.
static void add_file(Loader *loader, const Database *database, const char *path, bool is_named)
{
    const Entry *entry = database ? database_entry(database, path) : NULL;
    Language language = entry ? entry->language : language_of_path(path);
    if (is_named && loader->typed_language != LANGUAGE_UNKNOWN)
        language = loader->typed_language;
    if (language == LANGUAGE_HEADER || (language == LANGUAGE_IR && !is_named) ||
        !loader_is_first_visit(loader, path))
        return;
    if (project_excludes(loader->project, path))
        loader->project->excluded_count++;
    else if (language == LANGUAGE_OTHER)
        loader->project->other_language_count++;
    else if (language == LANGUAGE_UNKNOWN)
        loader_add_problem(loader, path, "not C, Objective-C or LLVM IR, to judge by its name");
    else if (!file_is_regular(path) && !overlay_find(&loader->request->edited_files, path))
        loader->stale_count++;
    else if ((!is_named || loader->request->only_built) && !entry && database &&
             database->kind != DATABASE_FLAGS)
        loader->unlisted_count++;
    else
        add_source(loader, database, path, language);
}

void loader_add_file(Loader *loader, const char *path, bool is_named)
{
    const Database *database = loader_database_for(loader, path_directory(loader->arena, path));
    if (!loader->error)
        add_file(loader, database, path_resolve(loader->arena, "/", path), is_named);
}

void loader_add_entries(Loader *loader, const Database *database, const char *folder)
{
    vector_each (const Entry, entry, &database->entries)
        if (!folder || path_below(folder, entry->path))
            add_file(loader, database, entry->path, false);
}
