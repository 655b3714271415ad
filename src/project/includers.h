// Finds the sources that include a header, from their text alone.
#ifndef PTRLINT_PROJECT_INCLUDERS_H
#define PTRLINT_PROJECT_INCLUDERS_H

#include "support/text.h"

// Appends those of `files` that include one of `headers`, directly or through others of `files`. Headers are
// told apart only by their names and `#if` is not followed, so it may find too many.
void includers_find(Arena *arena, const Strings *headers, const Strings *files, Strings *includers);

// Returns what a file includes, as it is written between the quotes or the angle brackets.
Strings includers_read_names(Arena *arena, const char *path);

// Likewise for the files that its `#line` directives name.
Strings includers_read_origins(Arena *arena, const char *path);

#endif
