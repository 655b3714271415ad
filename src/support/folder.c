// For d_type.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "support/folder.h"

#include <dirent.h>
#include <string.h>

static int compare_names(const void *left, const void *right)
{
    return strcmp(((const FolderEntry *)left)->name, ((const FolderEntry *)right)->name);
}

bool folder_list(Arena *arena, const char *folder, FolderEntries *entries)
{
    DIR *stream = opendir(folder);
    if (!stream)
        return false;
    for (const struct dirent *entry = readdir(stream); entry; entry = readdir(stream))
        if (entry->d_name[0] != '.')
            vector_push(arena, entries,
                        (FolderEntry){text_copy(arena, entry->d_name, strlen(entry->d_name)),
                                      entry->d_type == DT_REG});
    (void)closedir(stream);
    vector_sort(entries, compare_names);
    return true;
}
