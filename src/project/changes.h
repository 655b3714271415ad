// The lines that have been edited since a git revision.
#ifndef PTRLINT_PROJECT_CHANGES_H
#define PTRLINT_PROJECT_CHANGES_H

#include "support/map.h"
#include "support/text.h"

// Lines of today's text, from `first` up to `end`. Where lines were only deleted the two are equal, and are
// the line below the gap.
typedef struct {
    uint32_t first, end;
} ChangedLines;

typedef VECTOR(ChangedLines) FileChanges;

typedef struct {
    const char *top, *base; // of the repository, and the commit that is compared with
    NameMap index_of_path;
    VECTOR(FileChanges) files;
    Strings untracked;
    Strings new_folders; // untracked repositories, whose files git does not list
} Changes;

// Returns the commit where HEAD and a revision parted, or null if git knows no such revision.
const char *changes_find_base(Arena *arena, const char *top, const char *revision);

// Compares the working tree, with its untracked files, to where HEAD and the revision parted. Returns why it
// cannot, or null.
const char *changes_load(Arena *arena, const char *folder, const char *revision, Changes *changes);

// Whether anything has changed from one line to another of a resolved path, both included.
bool changes_touch(const Changes *changes, const char *path, uint32_t first, uint32_t last);

#endif
