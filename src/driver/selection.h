// Which rules run, from the configuration and the command line.
#ifndef PTRLINT_DRIVER_SELECTION_H
#define PTRLINT_DRIVER_SELECTION_H

#include "project/config.h"

// Returns a flag for each rule, or null with the cause in `error`. The command line has the last word.
bool *selection_make(Arena *arena, const Config *configured, const Config *typed, const char **error);

// Returns "; did you mean ...?" for a word that is neither a rule nor a group, or "".
const char *selection_hint(Arena *arena, const char *word);

#endif
