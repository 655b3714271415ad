// Splits a command into words as a POSIX shell does, expanding nothing.
#ifndef PTRLINT_PROJECT_SHELL_H
#define PTRLINT_PROJECT_SHELL_H

#include "support/text.h"

// Appends the command's words; returns false when a quote is never closed.
bool shell_split(Arena *arena, const char *command, Strings *words);

#endif
