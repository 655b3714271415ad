#include "project/flags.h"
#include "project/loader.h"
#include "project/pattern.h"
#include "project/walk.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

bool project_excludes(const Project *project, const char *path)
{
    const char *relative = path_below(project->root, path);
    return relative && pattern_list_covers(&project->config.exclude, relative);
}

bool project_has_in_focus(const Project *project, const char *path)
{
    vector_each (const char *const, focus, &project->focus)
        if (text_equal(*focus, path) || path_below(*focus, path))
            return true;
    return !project->focus.count;
}

static bool load_config(Loader *loader)
{
    const char *directory = loader->request->directory;
    const char *named = loader->request->config;
    const char *folder = named ? path_directory(loader->arena, path_resolve(loader->arena, directory, named))
                               : disk_find_upwards(loader->arena, directory, CONFIG_NAME);
    const char *repository = disk_find_upwards(loader->arena, folder ? folder : directory, ".git");
    loader->project->root = folder ? folder : repository ? repository : directory;
    loader->project->repository = repository ? repository : loader->project->root;
    loader->has_marked_root = folder || repository;
    const char *path = named || !folder ? named
                                        : path_shown(loader->request->directory,
                                                     path_join(loader->arena, folder, CONFIG_NAME));
    return !path || config_load(loader->arena, path, &loader->project->config, &loader->error);
}

static void add_folder(Loader *loader, const char *folder)
{
    Listing listing = {0};
    walk_folder(loader->arena, folder, &listing);
    loader_note_header_folders(loader, folder, &listing.files);
    vector_each (const char *, unreadable, &listing.unreadable)
        loader_add_problem(loader, *unreadable, "this folder cannot be read");
    vector_each (const char *, link, &listing.links)
        vector_push(
            loader->arena, &loader->project->remarks,
            text_format(loader->arena,
                        "did not follow %s, a link to a folder elsewhere; name it to have it analysed",
                        path_shown(loader->request->directory, *link)));
    uint32_t first = loader->project->sources.count;
    vector_each (const char *, file, &listing.files)
        loader_add_file(loader, *file, false);
    for (uint32_t index = first; index < loader->project->sources.count; index++)
        loader->has_guessed_for_folder |= loader->project->sources.items[index].is_guessed;
    // What the build generates lies in folders that git ignores.
    const Database *database = loader_database_for(loader, folder);
    if (database)
        loader_add_entries(loader, database, folder);
}

static void add_path(Loader *loader, const char *typed)
{
    const char *path = path_resolve(loader->arena, loader->request->directory, typed);
    bool is_edited = overlay_find(&loader->request->edited_files, path);
    if (!is_edited && access(path, R_OK) != 0) {
        loader_add_problem(loader, typed, strerror(errno));
        return;
    }
    if (loader->request->whole_project)
        vector_push(loader->arena, &loader->project->focus, path);
    if (file_is_directory(path))
        add_folder(loader, path);
    else if (!is_edited && !file_is_regular(path))
        loader_add_problem(loader, typed, "not a regular file");
    else if (language_of_path(path) == LANGUAGE_HEADER && !language_is_compiled(loader->typed_language))
        vector_push(loader->arena, &loader->headers, path);
    else
        loader_add_file(loader, path, true);
}

static void add_context(Loader *loader)
{
    bool has_entries = false;
    for (uint32_t index = 0; index < loader->databases.count && !loader->error; index++) {
        has_entries |= loader->databases.items[index]->entries.count > 0;
        loader_add_entries(loader, loader->databases.items[index], NULL);
    }
    if (!has_entries &&
        (loader->has_marked_root || loader->databases.count || !loader->request->needs_described_context))
        add_folder(loader, loader->project->root);
}

static void add_remarks(Loader *loader)
{
    Strings *remarks = &loader->project->remarks;
    if (loader->stale_count)
        vector_push(loader->arena, remarks,
                    text_format(loader->arena,
                                "skipped %u of the compile database's entries, whose files no longer exist",
                                loader->stale_count));
    if (loader->unlisted_count)
        vector_push(loader->arena, remarks,
                    text_format(loader->arena,
                                "skipped %u of the sources, which the compile database does not list",
                                loader->unlisted_count));
    if (loader->has_guessed_for_folder)
        vector_push(loader->arena, remarks,
                    "no compile_commands.json was found, so the flags are guessed; to make one, run "
                    "'bear -- make' or 'cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON'");
}

static int compare_sources(const void *left, const void *right)
{
    return strcmp(((const Source *)left)->path, ((const Source *)right)->path);
}

static Language find_typed_language(Arena *arena, const ProjectRequest *request)
{
    Flags flags = {0};
    flags_parse(arena, request->directory, &request->flags, &flags);
    return flags_value(&flags, "-x") ? language_of_option(flags_value(&flags, "-x")) : LANGUAGE_UNKNOWN;
}

static void add_all(Loader *loader)
{
    const ProjectRequest *request = loader->request;
    loader_add_header_folder(loader, path_join(loader->arena, loader->project->root, "include"));
    vector_each (const char *const, path, &request->paths)
        add_path(loader, *path);
    if (!request->paths.count && loader->given && loader->given->entries.count)
        loader_add_entries(loader, loader->given, NULL);
    else if (!request->paths.count)
        add_path(loader, ".");
    if (loader->headers.count)
        loader_add_includers(loader);
    vector_each (Source, source, &loader->project->sources)
        source->is_named = true;
    if (request->whole_project && loader->project->focus.count &&
        (loader->project->sources.count || !request->only_built))
        add_context(loader);

    add_remarks(loader);
    vector_sort(&loader->project->sources, compare_sources);
}

bool project_load(Arena *arena, const ProjectRequest *request, Project *project, const char **error)
{
    *project = (Project){0};
    Loader loader = {.arena = arena,
                     .request = request,
                     .project = project,
                     .typed_language = find_typed_language(arena, request)};
    if (load_config(&loader) && request->database)
        loader.given =
            loader_open_database(&loader, path_resolve(arena, request->directory, request->database));
    if (!loader.error)
        add_all(&loader);
    vector_each (Database *const, database, &loader.databases)
        vector_push(arena, &project->databases, *database);
    *error = loader.error;
    return !loader.error;
}
