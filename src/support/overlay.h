// Text that is read in place of files on the disk: what an editor has not saved, or a fix has not written.
#ifndef PTRLINT_SUPPORT_OVERLAY_H
#define PTRLINT_SUPPORT_OVERLAY_H

#include "support/text.h"

typedef struct {
    const char *path; // resolved
    Text contents;
} EditedFile;

typedef VECTOR(EditedFile) EditedFiles;

// Returns the entry for a resolved path, or null.
EditedFile *overlay_find(const EditedFiles *files, const char *path);

// Sets the text of an edited file, or else of a regular one: a pipe or a device might never end. Returns
// false, with no text, when there is neither.
bool overlay_read(Arena *arena, const EditedFiles *files, const char *path, Text *contents);

#endif
