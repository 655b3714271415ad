// Puts fixed files in place: all of them or none, since one fix may span several.
#ifndef PTRLINT_FIX_SAVE_H
#define PTRLINT_FIX_SAVE_H

#include "support/text.h"

typedef struct {
    const char *path;
    uint64_t hash; // of the text that was analysed
    Text contents;
} FixedFile;

typedef VECTOR(FixedFile) FixedFiles;

// Reads a file; returns why that is not the text that was analysed, or null.
const char *save_read_original(Arena *arena, const FixedFile *file, Text *original);

// Returns what went wrong, or null.
const char *save_files(Arena *arena, const FixedFiles *files);

#endif
