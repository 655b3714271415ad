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

static bool covers(const Strings *paths, const char *path)
{
    vector_each (const char *const, top, paths)
        if (text_equal(*top, path) || path_below(*top, path))
            return true;
    return false;
}

bool project_names(const Project *project, const char *path)
{
    return covers(&project->paths, path);
}

bool project_is_setting(const Project *project, const char *path)
{
    vector_each (const char *const, setting, &project->settings)
        if (text_equal(*setting, path))
            return true;
    return database_has_usual_name(path) || text_equal(path_name(path), CONFIG_NAME);
}

bool project_has_in_focus(const Project *project, const char *path)
{
    return project->focus == FOCUS_ALL || project_names(project, path) || covers(&project->includers, path) ||
           (project->focus == FOCUS_SOURCES && !language_is_compiled(language_of_path(path)));
}

static void find_root(Loader *loader)
{
    Project *project = loader->project;
    const char *directory = loader->request->directory;
    const char *named = loader->request->config;
    const char *folder = named ? path_directory(loader->arena, path_resolve(loader->arena, directory, named))
                               : disk_find_upwards(loader->arena, directory, CONFIG_NAME);
    const char *repository = disk_find_upwards(loader->arena, folder ? folder : directory, ".git");
    project->root = folder ? folder : repository ? repository : directory;
    project->repository = repository ? repository : project->root;
    loader->has_marked_root = folder || repository;
    const char *path = named ? path_join(loader->arena, directory, named)
                             : path_join(loader->arena, project->root, CONFIG_NAME);
    project->config_path = folder || overlay_find(&loader->request->edited_files, path) ? path : NULL;
}

static void note_setting(Loader *loader, const char *folder, const char *path)
{
    if (path)
        vector_push(loader->arena, &loader->project->settings, disk_resolve(loader->arena, folder, path));
}

static bool load_config(Loader *loader)
{
    Project *project = loader->project;
    const ProjectRequest *request = loader->request;
    find_root(loader);
    if (!project->config_path)
        return true;
    YamlFile file = {loader->arena, .path = request->config
                                                ? request->config
                                                : path_shown(request->directory, project->config_path)};
    bool is_read = disk_load_yaml(&file, &request->edited_files) && config_read(&file, &project->config);
    loader->error = file.error;
    note_setting(loader, project->root, project->config_path);
    note_setting(loader, project->root, project->config.baseline);
    vector_each (const Setting, model, &project->config.models)
        note_setting(loader, project->root, model->text);
    return is_read;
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
    vector_each (const char *, file, &listing.files) {
        if (language_of_path(*file) == LANGUAGE_HEADER && loader_is_changed(loader, *file))
            loader_add_header(loader, *file);
        loader_add_file(loader, *file, false);
    }
    loader_add_deleted(loader, folder);
    for (uint32_t index = first; index < loader->project->sources.count; index++)
        loader->has_guessed_for_folder |= loader->project->sources.items[index].is_guessed;
    // What the build generates lies in folders that git ignores.
    const Database *database = loader_database_for(loader, folder);
    if (database)
        loader_add_entries(loader, database, folder);
}

// A hook may be handed every file of a commit. Those that are no code count as a part of the change.
static bool is_only_part_of_change(const Loader *loader, const char *path)
{
    return loader->request->whole_project &&
           (file_is_regular(path) ? project_is_setting(loader->project, path)
                                  : !loader->request->is_earlier && loader_is_changed(loader, path));
}

static void add_path(Loader *loader, const char *typed)
{
    const char *path = disk_resolve(loader->arena, loader->request->directory, typed);
    bool is_edited = overlay_find(&loader->request->edited_files, path);
    if (is_only_part_of_change(loader, path))
        return;
    if (!is_edited && access(path, R_OK) != 0) {
        loader_add_problem(loader, typed, strerror(errno));
        return;
    }
    if (file_is_directory(path))
        add_folder(loader, path);
    else if (!is_edited && !file_is_regular(path))
        loader_add_problem(loader, typed, "not a regular file");
    else if (language_of_path(path) == LANGUAGE_HEADER && !language_is_compiled(loader->typed_language))
        vector_push(loader->arena, &loader->headers, path);
    else
        loader_add_file(loader, path, true);
}

// With -p and no PATH, the database says what the project is, unless it lies in this repository.
static void add_given_entries(Loader *loader)
{
    bool has_repository = disk_find_upwards(loader->arena, loader->project->repository, ".git");
    loader_check_database(loader, loader->given, has_repository ? loader->given->path : "/");
    loader_add_entries(loader, loader->given, NULL);
    loader_add_changed(loader);
}

// A bug may pass through a source that is newer than the database, so those are named.
static void note_unlisted(Loader *loader)
{
    Listing listing = {0};
    walk_folder(loader->arena, loader->project->root, &listing);
    vector_each (const char *, file, &listing.files)
        loader_note_unlisted(loader, *file);
}

// Returns whether the databases have any.
static bool add_all_entries(Loader *loader)
{
    const Project *project = loader->project;
    const char *path = project->paths.count ? project->paths.items[0] : project->root;
    bool has_entries = false;
    for (uint32_t index = 0; index < loader->databases.count && !loader->error; index++) {
        const Database *database = loader->databases.items[index];
        has_entries |= database->entries.count > 0;
        if (loader->request->needs_described_context || loader_check_database(loader, database, path))
            loader_add_entries(loader, database, NULL);
    }
    return has_entries;
}

static void add_context(Loader *loader)
{
    const ProjectRequest *request = loader->request;
    if (!loader->databases.count && !request->needs_described_context)
        loader_database_for(loader, loader->project->root);
    bool has_entries = add_all_entries(loader);
    if (!has_entries &&
        (loader->has_marked_root || loader->databases.count || !request->needs_described_context))
        add_folder(loader, loader->project->root);
    else if (request->compares && loader->has_marked_root)
        note_unlisted(loader);
    loader_add_deleted(loader, "/");
}

// A hook that has nothing to look at is over at once.
static bool needs_context(Loader *loader)
{
    const Project *project = loader->project;
    return project->sources.count || project->spares.count || !loader->request->only_built ||
           loader->request->is_earlier || loader_change_matters(loader);
}

static void add_remarks(Loader *loader)
{
    if (loader->has_guessed_for_folder)
        vector_push(loader->arena, &loader->project->remarks,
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

static void note_paths(Loader *loader)
{
    const ProjectRequest *request = loader->request;
    Project *project = loader->project;
    vector_each (const char *const, typed, &request->paths) {
        const char *path = disk_resolve(loader->arena, request->directory, *typed);
        *name_map_at(loader->arena, &loader->typed, path) = vector_push(loader->arena, &project->paths, path);
    }
    if (!request->paths.count && !request->is_staged && !(loader->given && loader->given->entries.count))
        vector_push(loader->arena, &project->paths, request->directory);
    if (request->whole_project && (project->paths.count || request->is_staged))
        project->focus = FOCUS_PATHS;
}

static void add_named(Loader *loader)
{
    const ProjectRequest *request = loader->request;
    loader_add_header_folder(loader, path_join(loader->arena, loader->project->root, "include"));
    vector_each (const char *const, path, &request->paths)
        add_path(loader, *path);
    if (!request->paths.count && loader->project->paths.count)
        add_path(loader, ".");
    else if (!request->paths.count && !request->is_staged)
        add_given_entries(loader);
    if (loader->headers.count)
        loader_add_includers(loader);
    if (loader->unlisted.count && !request->whole_project && !request->needs_one_includer && !loader->error)
        loader_add_unity_files(loader);
    vector_each (Source, source, &loader->project->sources)
        source->is_named = true;
}

static void add_all(Loader *loader)
{
    const ProjectRequest *request = loader->request;
    note_paths(loader);
    loader_find_change(loader);
    if (loader->error)
        return;
    add_named(loader);
    if (loader->project->focus == FOCUS_PATHS && !loader->error && needs_context(loader))
        add_context(loader);
    if (!request->config && !request->needs_described_context)
        loader_find_stray_configs(loader);
    add_remarks(loader);
    vector_sort(&loader->project->sources, compare_sources);
    vector_sort(&loader->project->spares, compare_sources);
}

bool project_load(Arena *arena, const ProjectRequest *request, Project *project, const char **error)
{
    *project = (Project){.installation = arena_new(arena, Installation)};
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
