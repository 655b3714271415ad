#include "cli/fixing.h"

#include "cli/messages.h"
#include "fix/patch.h"
#include "support/path.h"

// Neither git nor patch follows "..", so the patch applies in the nearest folder that holds all its files.
static const char *patch_folder(Arena *arena, const char *folder, const FixedFiles *files)
{
    vector_each (const FixedFile, file, files)
        while (!path_below(folder, file->path) && !text_equal(folder, "/"))
            folder = path_directory(arena, folder);
    return folder;
}

static const char *print_patch(Arena *arena, const Options *options, const FixedFiles *files, FILE *output)
{
    Text *originals = arena_array(arena, Text, files->count);
    for (uint32_t index = 0; index < files->count; index++) {
        const char *error = save_read_original(arena, &files->items[index], &originals[index]);
        if (error)
            return error;
    }
    const char *folder = patch_folder(arena, options->request.project.directory, files);
    for (uint32_t index = 0; index < files->count; index++)
        patch_print(path_shown(folder, files->items[index].path), &originals[index],
                    &files->items[index].contents, output);
    if (!text_equal(folder, options->request.project.directory))
        messages_remark(options, "the patch applies in %s", folder);
    return NULL;
}

const char *fixing_run(Arena *arena, const Options *options, const DriverResult *result, Repair *repair,
                       FILE *output)
{
    const char *error = NULL;
    if (!repair_run(arena, &options->request, result, repair, &error))
        return error;
    error = options->shows_diff ? print_patch(arena, options, &repair->files, output)
                                : save_files(arena, &repair->files);
    if (error)
        return error;
    messages_remark(options, "%s %s in %s", options->shows_diff ? "the patch fixes" : "fixed",
                    messages_count(arena, repair->fix_count, "finding"),
                    messages_count(arena, repair->files.count, "file"));
    if (repair->unasked_count)
        messages_remark(options, "an annotation is written only when its rule or group is named, as in "
                                 "--extend-select=suggestions");
    return NULL;
}
