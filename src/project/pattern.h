// Matches paths against patterns in the syntax of .gitignore.
#ifndef PTRLINT_PROJECT_PATTERN_H
#define PTRLINT_PROJECT_PATTERN_H

#include "support/text.h"

// Whether a pattern names exactly this relative path. `*`, `?` and `[...]` stay within one name, and `**`
// spans folders. A pattern that ends in a slash names only folders; one with no other slash, any depth.
bool pattern_matches(const char *pattern, const char *path, bool is_directory);

// Whether a list names a file or a folder above it. A later pattern that starts with `!` takes one back.
bool pattern_list_covers(const Strings *patterns, const char *path);

#endif
