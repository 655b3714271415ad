// Reading and replacing files, and asking what a path names.
#ifndef PTRLINT_SUPPORT_FILE_H
#define PTRLINT_SUPPORT_FILE_H

#include "support/text.h"

// Appends a file's bytes to `contents`; returns false with errno set when it cannot.
bool file_read(Arena *arena, const char *path, Text *contents);
bool file_read_rest(Arena *arena, int descriptor, Text *contents);
bool file_read_at_most(Arena *arena, const char *path, uint32_t megabytes, Text *contents);

// Returns why that last one has failed.
const char *file_failure(Arena *arena, uint32_t megabytes);

// Gives a regular file's bytes, without a terminator, and without a copy if they are many. Nobody may write
// to that file, though it may be replaced.
bool file_map(Arena *arena, const char *path, Text *contents);

// Writes all of the bytes to a descriptor; returns false with errno set when it cannot.
bool file_write(int descriptor, const char *bytes, size_t size);

// Whether the bytes must be on the disk before the file takes the place of another.
typedef enum { FILE_DURABLE, FILE_DISPOSABLE } Durability;

// Writes a new file beside `path`, with that file's mode and owner, for rename() to put in its place. Returns
// its name, or null with errno set.
const char *file_stage(Arena *arena, const char *path, const Text *contents, Durability durability);

// Stages a file and renames it, with no signal in between; returns false with errno set when it cannot.
bool file_replace(Arena *arena, const char *path, const Text *contents, Durability durability);

// Returns a hash of the names in a folder, in any order, but for the hidden ones.
uint64_t file_hash_listing(const char *folder);

// Both follow symbolic links.
bool file_is_regular(const char *path);
bool file_is_directory(const char *path);

bool file_is_link(const char *path);

#endif
