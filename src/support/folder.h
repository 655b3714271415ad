// Lists a folder.
#ifndef PTRLINT_SUPPORT_FOLDER_H
#define PTRLINT_SUPPORT_FOLDER_H

#include "support/text.h"

typedef struct {
    const char *name;
    bool is_plain_file; // known to be a regular file and no link, without a look at the file itself
} FolderEntry;

typedef VECTOR(FolderEntry) FolderEntries;

// Appends what is in a folder, by name and without what is hidden; returns false with errno set when it
// cannot.
bool folder_list(Arena *arena, const char *folder, FolderEntries *entries);

#endif
