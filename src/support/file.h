// Reading files and asking what a path names.
#ifndef PTRLINT_SUPPORT_FILE_H
#define PTRLINT_SUPPORT_FILE_H

#include "support/text.h"

// Appends a file's bytes to `contents`; returns false with errno set when it cannot.
bool file_read(Arena *arena, const char *path, Text *contents);

// Both follow symbolic links.
bool file_is_regular(const char *path);
bool file_is_directory(const char *path);

#endif
