// Reads the JSON of compile_commands.json, and of the fragments that Clang's -MJ writes.
#ifndef PTRLINT_PROJECT_ENTRIES_H
#define PTRLINT_PROJECT_ENTRIES_H

#include "project/database.h"

// Adds the entries in a file's text for the sources that have none yet; on a mistake, `error` is
// "FILE:LINE: cause".
bool entries_read(Arena *arena, const char *path, const char *text, Database *database, const char **error);

#endif
