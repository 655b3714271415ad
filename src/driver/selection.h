// Which rules run, from the configuration and the command line.
#ifndef PTRLINT_DRIVER_SELECTION_H
#define PTRLINT_DRIVER_SELECTION_H

#include "project/config.h"
#include "report/finding.h"

// Returns a flag for each rule, or null with the cause in `error`. The command line has the last word.
bool *selection_make(Arena *arena, const Config *configured, const Config *typed, const char **error);

// Whether a rule was asked for by its name or its group's, and not only by default or as one of all.
bool selection_names(const Config *configured, const Config *typed, const Rule *rule);

// Returns "; did you mean ...?" for a word that is neither a rule nor a group, or "".
const char *selection_hint(Arena *arena, const char *word);

#endif
