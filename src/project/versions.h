// The files that differ from a git commit, and the text that they had there.
#ifndef PTRLINT_PROJECT_VERSIONS_H
#define PTRLINT_PROJECT_VERSIONS_H

#include "support/text.h"

typedef struct {
    const char *path;       // resolved
    const char *repository; // the innermost one
    const char *object;     // git's name for the earlier text, or null for a new file
    bool is_in_submodule;
    bool is_untracked;
} ChangedFile;

typedef VECTOR(ChangedFile) ChangedFiles;

// Appends the tracked files of a working tree and its submodules that were edited, added or deleted since a
// commit. A renamed one is deleted and added. Returns why it cannot, or null.
const char *versions_compare(Arena *arena, const char *repository, const char *commit, ChangedFiles *files);

// Appends a file's earlier text, which for a new one is empty. Returns why it cannot, or null.
const char *versions_read(Arena *arena, const ChangedFile *file, Text *text);

#endif
