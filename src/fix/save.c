#include "fix/save.h"

#include "support/file.h"
#include "support/map.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

const char *save_read_original(Arena *arena, const FixedFile *file, Text *original)
{
    if (!file_read(arena, file->path, original))
        return text_format(arena, "cannot read %s: %s", file->path, strerror(errno));
    if (map_hash(text_string(original), original->count) != file->hash)
        return text_format(arena, "%s has changed since it was analysed", file->path);
    return NULL;
}

static const char *stage(Arena *arena, const FixedFiles *files, Strings *staged)
{
    vector_each (const FixedFile, file, files) {
        const char *name = file_stage(arena, file->path, &file->contents, FILE_DURABLE);
        if (!name)
            return text_format(arena, "cannot write %s: %s", file->path, strerror(errno));
        vector_push(arena, staged, name);
    }
    const char *error = NULL;
    for (uint32_t index = 0; index < files->count && !error; index++)
        error = save_read_original(arena, &files->items[index], &(Text){0});
    return error;
}

const char *save_files(Arena *arena, const FixedFiles *files)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    Strings staged = {0};
    const char *error = stage(arena, files, &staged);
    error = error ? text_format(arena, "nothing was fixed: %s", error) : NULL;
    for (uint32_t index = 0; index < staged.count; index++) {
        const char *path = files->items[index].path;
        if (!error && rename(staged.items[index], path) != 0)
            error = text_format(arena, "only %u of %u files were fixed: cannot replace %s: %s", index,
                                staged.count, path, strerror(errno));
        if (error)
            unlink(staged.items[index]);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return error;
}
