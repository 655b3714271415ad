#include "project/includers.h"
#include "project/loader.h"
#include "project/walk.h"

#include <stdlib.h>

// A hook is handed such files if they are part of the commit.
static bool is_left_out(const Loader *loader, const ChangedFile *file)
{
    bool can_be_named =
        language_is_compiled(language_of_path(file->path)) || text_ends_with(file->path, ".h");
    return loader->project->focus == FOCUS_PATHS && can_be_named && !file->is_in_submodule &&
           file_is_regular(file->path) && !project_names(loader->project, file->path);
}

static void note_files(Loader *loader, const ChangedFiles *files)
{
    Change *change = &loader->project->change;
    vector_each (const ChangedFile, file, files)
        if (!is_left_out(loader, file))
            *name_map_at(loader->arena, &change->index_of_path, file->path) =
                vector_push(loader->arena, &change->files, *file);
}

static void compare_to_revision(Loader *loader, ChangedFiles *files)
{
    Change *change = &loader->project->change;
    Changes *lines = &change->lines;
    const char *error =
        changes_load(loader->arena, loader->project->repository, loader->request->changed_since, lines);
    if (error)
        loader->error = text_format(loader->arena, "--changed-since: %s", error);
    if (error || !loader->request->compares)
        return;
    change->error = versions_compare(loader->arena, lines->top, lines->base, files);
    vector_each (const char *, path, &lines->untracked)
        vector_push(loader->arena, files, (ChangedFile){*path, lines->top, .is_untracked = true});
}

// pre-commit says where a push, or its --from-ref, starts. Without any commit there is nothing to compare
// with.
static void compare_to_head(Loader *loader, ChangedFiles *files)
{
    const char *repository = loader->project->repository;
    const char *start = loader->request->is_staged ? getenv("PRE_COMMIT_FROM_REF") : NULL;
    const char *base = changes_find_base(loader->arena, repository, start ? start : "HEAD");
    if (base)
        loader->project->change.error = versions_compare(loader->arena, repository, base, files);
}

void loader_find_change(Loader *loader)
{
    ChangedFiles files = {0};
    if (loader->request->changed_since)
        compare_to_revision(loader, &files);
    else if (loader->request->compares && loader->project->focus == FOCUS_PATHS)
        compare_to_head(loader, &files);
    note_files(loader, &files);
}

bool loader_is_changed(const Loader *loader, const char *path)
{
    return name_map_get(&loader->project->change.index_of_path, path) != NONE ||
           (loader->request->is_earlier && overlay_find(&loader->request->edited_files, path));
}

bool loader_change_matters(Loader *loader)
{
    const Project *project = loader->project;
    Strings others = {0};
    vector_each (const ChangedFile, file, &project->change.files) {
        Language language = language_of_path(file->path);
        if (language == LANGUAGE_HEADER || project_is_setting(project, file->path) ||
            (language_is_compiled(language) && !project_excludes(project, file->path)))
            return true;
        vector_push(loader->arena, &others, file->path);
    }
    Listing listing = {0};
    Strings includers = {0};
    if (others.count)
        walk_folder(loader->arena, project->root, &listing);
    includers_find(loader->arena, &others, &listing.files, &includers);
    vector_each (const char *, includer, &includers)
        if (language_is_compiled(language_of_path(*includer)))
            return true;
    return project->change.error;
}

static void add_if_source(Loader *loader, const char *folder, const char *path)
{
    if (language_is_compiled(language_of_path(path)) && path_below(folder, path))
        loader_add_file(loader, path, false);
}

void loader_add_changed(Loader *loader)
{
    vector_each (const ChangedFile, file, &loader->project->change.files)
        if (file_is_regular(file->path))
            add_if_source(loader, "/", file->path);
    vector_each (const EditedFile, file, &loader->request->edited_files)
        if (loader->request->is_earlier)
            add_if_source(loader, "/", file->path);
}

void loader_add_deleted(Loader *loader, const char *folder)
{
    vector_each (const EditedFile, file, &loader->request->edited_files)
        if (loader->request->is_earlier && !file_is_regular(file->path))
            add_if_source(loader, folder, file->path);
}
