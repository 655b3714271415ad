#include "project/versions.h"

#include "project/disk.h"
#include "support/process.h"

#include <stdio.h>
#include <string.h>

// The variables that git gives a hook describe the outer repository.
static const char *run_git(Arena *arena, const ChangedFile *place, const char *const *words, Text *output)
{
    static const char *const unsetting[] = {"env", "-uGIT_DIR", "-uGIT_WORK_TREE", "-uGIT_INDEX_FILE"};
    const char *git[] = {"git", "-C", place->repository};
    Strings command = {0};
    for (size_t index = 0; place->is_in_submodule && index < COUNT_OF(unsetting); index++)
        vector_push(arena, &command, unsetting[index]);
    for (size_t index = 0; index < COUNT_OF(git); index++)
        vector_push(arena, &command, git[index]);
    do
        vector_push(arena, &command, *words);
    while (*words++);
    return process_run(arena, command.items, output);
}

static const char *compare(Arena *arena, ChangedFile place, const char *commit, ChangedFiles *files);

// A record reads ":OLD_MODE NEW_MODE OLD_OBJECT NEW_OBJECT STATUS". A symbolic link has no text of its own.
static const char *add_record(Arena *arena, ChangedFile file, const char *record, ChangedFiles *files)
{
    char old_mode[7] = "";
    char new_mode[7] = "";
    char object[65] = "";
    if (sscanf(record, ":%6s %6s %64s", old_mode, new_mode, object) != 3)
        return text_format(arena, "git's list of changes has the unexpected entry '%s'", record);
    if (text_equal(old_mode, "160000") && text_equal(new_mode, "160000"))
        return compare(arena, (ChangedFile){.repository = file.path, .is_in_submodule = true}, object, files);
    file.object = text_starts_with(old_mode, "100") ? text_format(arena, "%s", object) : NULL;
    if (text_starts_with(new_mode, "100") || (file.object && text_equal(new_mode, "000000")))
        vector_push(arena, files, file);
    return NULL;
}

static const char *compare(Arena *arena, ChangedFile place, const char *commit, ChangedFiles *files)
{
    const char *words[] = {"diff", "--raw", "-z", "--no-renames", "--no-abbrev", commit, "--", NULL};
    Text list = {0};
    const char *error = run_git(arena, &place, words, &list);
    const char *end = text_string(&list) + list.count;
    for (const char *record = text_string(&list); !error && record + strlen(record) < end;) {
        const char *name = record + strlen(record) + 1;
        place.path = disk_resolve(arena, place.repository, name);
        error = add_record(arena, place, record, files);
        record = name + strlen(name) < end ? name + strlen(name) + 1 : end;
    }
    return error;
}

const char *versions_compare(Arena *arena, const char *repository, const char *commit, ChangedFiles *files)
{
    return compare(arena, (ChangedFile){.repository = repository}, commit, files);
}

const char *versions_read(Arena *arena, const ChangedFile *file, Text *text)
{
    const char *words[] = {"cat-file", "blob", file->object, NULL};
    return file->object ? run_git(arena, file, words, text) : NULL;
}
