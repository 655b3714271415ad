#include "project/project.h"

#include "project/attempts.h"
#include "project/disk.h"
#include "project/flags.h"
#include "project/includers.h"
#include "project/pattern.h"
#include "project/walk.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

// Each is another place to search for every header of every file.
enum { MOST_HEADER_FOLDERS = 200 };

typedef struct {
    Arena *arena;
    const ProjectRequest *request;
    Project *project;
    const char *error;
    Database *given;         // by -p
    Language typed_language; // by -x, after `--`
    VECTOR(Database *) databases;
    NameMap databases_by_path;
    NameMap seen;           // the files that have been dealt with
    Strings header_folders; // for guesses
    Strings headers;        // among the paths
    uint32_t stale_count, unlisted_count;
    bool has_guessed_for_folder;
    bool has_marked_root;
} Loader;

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

static const char *shown(const Loader *loader, const char *path)
{
    const char *relative = path_below(loader->request->directory, path);
    return relative && *relative ? relative : path;
}

static void add_problem(Loader *loader, const char *path, const char *cause)
{
    const char *problem = text_format(loader->arena, "%s: %s", shown(loader, path), cause);
    vector_push(loader->arena, &loader->project->problems, problem);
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
    const char *path =
        named || !folder ? named : shown(loader, path_join(loader->arena, folder, CONFIG_NAME));
    return !path || config_load(loader->arena, path, &loader->project->config, &loader->error);
}

static Database *open_database(Loader *loader, const char *path)
{
    uint32_t *index = name_map_at(loader->arena, &loader->databases_by_path, path);
    if (*index == NONE)
        *index = vector_push(loader->arena, &loader->databases,
                             database_read(loader->arena, path, &loader->error));
    return loader->databases.items[*index];
}

// Returns the database that gives the flags in a folder, or null.
static const Database *database_for(Loader *loader, const char *folder)
{
    if (loader->given || loader->request->has_flags)
        return loader->given;
    for (; folder; folder = disk_parent(loader->arena, folder)) {
        const char *path = database_in_folder(loader->arena, folder);
        if (path)
            return open_database(loader, path);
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
    *command = entry ? *entry : (Entry){.directory = loader->request->directory};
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
        add_problem(loader, path, error);
}

static bool is_first_visit(Loader *loader, const char *path)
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
        !is_first_visit(loader, path))
        return;
    if (project_excludes(loader->project, path))
        loader->project->excluded_count++;
    else if (language == LANGUAGE_OTHER)
        loader->project->other_language_count++;
    else if (language == LANGUAGE_UNKNOWN)
        add_problem(loader, path, "not C, Objective-C or LLVM IR, to judge by its name");
    else if (!file_is_regular(path) && !overlay_find(&loader->request->edited_files, path))
        loader->stale_count++;
    else if ((!is_named || loader->request->only_built) && !entry && database &&
             database->kind != DATABASE_FLAGS)
        loader->unlisted_count++;
    else
        add_source(loader, database, path, language);
}

static void add_found_file(Loader *loader, const char *path, bool is_named)
{
    const Database *database = database_for(loader, path_directory(loader->arena, path));
    if (!loader->error)
        add_file(loader, database, path_resolve(loader->arena, "/", path), is_named);
}

static void add_header_folder(Loader *loader, const char *folder)
{
    const char *key = text_format(loader->arena, "%s/", folder);
    if (loader->header_folders.count < MOST_HEADER_FOLDERS && file_is_directory(folder) &&
        is_first_visit(loader, key))
        vector_push(loader->arena, &loader->header_folders, folder);
}

static void note_header_folders(Loader *loader, const char *top, const Strings *files)
{
    add_header_folder(loader, top);
    vector_each (const char *const, file, files) {
        if (language_of_path(*file) != LANGUAGE_HEADER)
            continue;
        const char *public_part = strstr(*file + strlen(top), "/include/");
        size_t length = public_part ? (size_t)(public_part - *file) + strlen("/include") : 0;
        add_header_folder(loader, length ? text_copy(loader->arena, *file, length)
                                         : path_directory(loader->arena, *file));
    }
}

static void add_entries(Loader *loader, const Database *database, const char *folder)
{
    vector_each (const Entry, entry, &database->entries)
        if (!folder || path_below(folder, entry->path))
            add_file(loader, database, entry->path, false);
}

static void add_folder(Loader *loader, const char *folder)
{
    Listing listing = {0};
    walk_folder(loader->arena, folder, &listing);
    note_header_folders(loader, folder, &listing.files);
    vector_each (const char *, unreadable, &listing.unreadable)
        add_problem(loader, *unreadable, "this folder cannot be read");
    vector_each (const char *, link, &listing.links)
        vector_push(
            loader->arena, &loader->project->remarks,
            text_format(loader->arena,
                        "did not follow %s, a link to a folder elsewhere; name it to have it analysed",
                        shown(loader, *link)));
    uint32_t first = loader->project->sources.count;
    vector_each (const char *, file, &listing.files)
        add_found_file(loader, *file, false);
    for (uint32_t index = first; index < loader->project->sources.count; index++)
        loader->has_guessed_for_folder |= loader->project->sources.items[index].is_guessed;
    // What the build generates lies in folders that git ignores.
    const Database *database = database_for(loader, folder);
    if (database)
        add_entries(loader, database, folder);
}

static void add_path(Loader *loader, const char *typed)
{
    const char *path = path_resolve(loader->arena, loader->request->directory, typed);
    bool is_edited = overlay_find(&loader->request->edited_files, path);
    if (!is_edited && access(path, R_OK) != 0) {
        add_problem(loader, typed, strerror(errno));
        return;
    }
    if (loader->request->whole_project)
        vector_push(loader->arena, &loader->project->focus, path);
    if (file_is_directory(path))
        add_folder(loader, path);
    else if (!is_edited && !file_is_regular(path))
        add_problem(loader, typed, "not a regular file");
    else if (language_of_path(path) == LANGUAGE_HEADER && !language_is_compiled(loader->typed_language))
        vector_push(loader->arena, &loader->headers, path);
    else
        add_found_file(loader, path, true);
}

// The source that is named like a header is the likeliest to define what that declares.
static void add_likeliest_includer(Loader *loader, const Listing *listing, const char *header)
{
    Strings includers = {0};
    includers_find(loader->arena, &(Strings){&header, 1, 1}, &listing->files, &includers);
    uint32_t count = loader->project->sources.count;
    for (int wants_namesake = 1; wants_namesake >= 0; wants_namesake--) {
        vector_each (const char *const, file, &includers) {
            const char *name = path_name(*file);
            bool is_namesake = strncmp(name, path_name(header), strcspn(name, ".") + 1) == 0;
            if (is_namesake == wants_namesake && loader->project->sources.count == count)
                add_found_file(loader, *file, false);
        }
    }
}

static void add_includers(Loader *loader)
{
    Listing listing = {0};
    walk_folder(loader->arena, loader->project->root, &listing);
    note_header_folders(loader, loader->project->root, &listing.files);
    if (loader->request->needs_one_includer) {
        vector_each (const char *, header, &loader->headers)
            add_likeliest_includer(loader, &listing, *header);
        return;
    }
    Strings includers = {0};
    includers_find(loader->arena, &loader->headers, &listing.files, &includers);
    if (!includers.count)
        vector_push(loader->arena, &loader->project->remarks,
                    "no source in the project includes the headers named");

    vector_each (const char *, file, &includers) {
        add_found_file(loader, *file, false);
        if (loader->request->whole_project)
            vector_push(loader->arena, &loader->project->focus, *file);
    }
}

static void add_context(Loader *loader)
{
    bool has_entries = false;
    for (uint32_t index = 0; index < loader->databases.count && !loader->error; index++) {
        has_entries |= loader->databases.items[index]->entries.count > 0;
        add_entries(loader, loader->databases.items[index], NULL);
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
    add_header_folder(loader, path_join(loader->arena, loader->project->root, "include"));
    vector_each (const char *const, path, &request->paths)
        add_path(loader, *path);
    if (!request->paths.count && loader->given && loader->given->entries.count)
        add_entries(loader, loader->given, NULL);
    else if (!request->paths.count)
        add_path(loader, ".");
    if (loader->headers.count)
        add_includers(loader);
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
        loader.given = open_database(&loader, path_resolve(arena, request->directory, request->database));
    if (!loader.error)
        add_all(&loader);
    *error = loader.error;
    return !loader.error;
}
