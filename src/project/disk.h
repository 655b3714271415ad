// The questions about files and folders that the parts of a project share.
#ifndef PTRLINT_PROJECT_DISK_H
#define PTRLINT_PROJECT_DISK_H

#include "support/file.h"
#include "support/overlay.h"
#include "support/path.h"
#include "support/yaml_file.h"

// Returns a file's text without any byte order mark, or null with "PATH: cause" in `error`.
const char *disk_read_text(Arena *arena, const char *path, const char **error);

// Like yaml_file_load, unless the file is among the edited ones.
bool disk_load_yaml(YamlFile *file, const EditedFiles *edited_files);

// Appends the lines of a text that are not blank, without the white space at their ends.
void disk_split_lines(Arena *arena, const char *text, Strings *lines);

// Returns the folder above a resolved path, or null above "/".
const char *disk_parent(Arena *arena, const char *path);

// Returns the nearest folder, from this one upwards, that holds `name`; or null.
const char *disk_find_upwards(Arena *arena, const char *folder, const char *name);

// Resolves a path like path_resolve, and as much as exists of one that is missing.
const char *disk_resolve(Arena *arena, const char *directory, const char *path);

// Returns how many leading folders two paths share.
uint32_t disk_shared_depth(const char *left, const char *right);

#endif
