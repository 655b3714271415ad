#include "driver/earlier.h"

#include "support/path.h"

typedef struct {
    Arena *arena;
    const DriverRequest *request;
    const DriverResult *result;
    NameMap is_read; // today, by path
    EditedFiles files;
} Rewinder;

static bool is_unity_file(const DriverResult *result, const char *path)
{
    for (uint32_t index = 0; index < result->project.sources.count; index++)
        if (text_equal(result->project.sources.items[index].path, path))
            vector_each (const AnalysedFile, file, &result->compiled[index].account.files)
                if (language_is_compiled(language_of_path(file->path)) && !text_equal(file->path, path))
                    return true;
    return false;
}

// Much of what git does not track is the build's or the user's own setup, which the earlier program needs
// too.
static bool is_new_work(const Rewinder *rewinder, const char *path)
{
    const Project *project = &rewinder->result->project;
    vector_each (const Setting, model, &project->config.models)
        if (text_equal(path, path_resolve(rewinder->arena, project->root, model->text)))
            return true;
    return language_is_compiled(language_of_path(path)) && !is_unity_file(rewinder->result, path);
}

// A model that the configuration no longer names was read before.
static bool may_have_been_read(const Rewinder *rewinder, const ChangedFile *file)
{
    const char *baseline = rewinder->request->baseline;
    Language language = language_of_path(file->path);
    if (file->is_untracked)
        return is_new_work(rewinder, file->path);
    if (database_has_usual_name(file->path))
        return file->object;
    return language_is_compiled(language) || language == LANGUAGE_HEADER || language == LANGUAGE_IR ||
           name_map_get(&rewinder->is_read, file->path) != NONE || text_ends_with(file->path, ".yaml") ||
           text_ends_with(file->path, ".yml") || project_is_setting(&rewinder->result->project, file->path) ||
           (baseline && text_equal(file->path, path_resolve(rewinder->arena, ".", baseline)));
}

// A new file is emptied and not removed, since a unity file that the build has generated may include it.
static const char *rewind_change(Rewinder *rewinder)
{
    const Change *change = &rewinder->result->project.change;
    const char *error = change->error;
    vector_each (const ChangedFile, file, &change->files) {
        EditedFile edited = {.path = file->path};
        if (error || !may_have_been_read(rewinder, file))
            continue;
        error = versions_read(rewinder->arena, file, &edited.contents);
        vector_push(rewinder->arena, &rewinder->files, edited);
    }
    return error;
}

const DriverRequest *earlier_request(Arena *arena, const DriverRequest *request, const DriverResult *result,
                                     const char **error)
{
    Rewinder rewinder = {.arena = arena, .request = request, .result = result};
    vector_each (const AnalysedFile, file, &result->files)
        *name_map_at(arena, &rewinder.is_read, file->path) = true;
    *error = rewind_change(&rewinder);
    if (*error || !rewinder.files.count)
        return NULL;
    vector_each (const EditedFile, file, &request->project.edited_files)
        if (!overlay_find(&rewinder.files, file->path))
            vector_push(arena, &rewinder.files, *file);
    DriverRequest *earlier = arena_copy(arena, request, 1, sizeof *request);
    earlier->project.edited_files = rewinder.files;
    earlier->project.is_earlier = true;
    earlier->project.changed_since = NULL;
    earlier->project.compares = earlier->needs_units = false;
    return earlier;
}
