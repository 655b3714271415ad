#include "driver/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

const char *scratch_make(Arena *arena, const Project *project, bool is_needed)
{
    vector_each (const Source, source, &project->sources)
        is_needed |= source->uses_modules;
    const char *temporary = getenv("TMPDIR");
    char *pattern =
        text_format(arena, "%s/ptrlint-XXXXXX", temporary && *temporary == '/' ? temporary : "/tmp");
    return is_needed ? mkdtemp(pattern) : NULL;
}

void scratch_use(Arena *arena, const char *folder, Compilation *compilation)
{
    if (folder)
        vector_push(arena, &compilation->flags, text_format(arena, "-fmodules-cache-path=%s", folder));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void scratch_remove(const char *folder)
{
    if (folder)
        nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
