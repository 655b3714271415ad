// File names: joining, resolving and shortening them.
#ifndef PTRLINT_SUPPORT_PATH_H
#define PTRLINT_SUPPORT_PATH_H

#include "support/map.h"
#include "support/text.h"

// Returns `path` as seen from `directory`; an absolute path stays as it is.
const char *path_join(Arena *arena, const char *directory, const char *path);

// Joins likewise, then resolves symbolic links, "." and ".."; a path that does not exist is only joined.
const char *path_resolve(Arena *arena, const char *directory, const char *path);

typedef struct {
    Arena *arena;
    NameMap indices;
    Strings paths;
} Resolutions;

// The same, but the disk is asked only about a path that is not yet `known`. That may be null.
const char *path_resolve_once(Arena *arena, Resolutions *known, const char *directory, const char *path);

// Returns the part of a resolved path below a resolved directory, or null when it lies elsewhere.
const char *path_below(const char *directory, const char *path);

// Returns a resolved path as users are shown it: from a directory that it is below, or else whole.
const char *path_shown(const char *directory, const char *path);

// Returns the directory that holds a path: "/" for the root and "." for a bare name.
const char *path_directory(Arena *arena, const char *path);

// Returns the last component of a path.
const char *path_name(const char *path);

// Returns a path percent-encoded, as in a URI.
const char *path_escape(Arena *arena, const char *path);

#endif
