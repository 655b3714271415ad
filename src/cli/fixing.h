// --fix and --diff.
#ifndef PTRLINT_CLI_FIXING_H
#define PTRLINT_CLI_FIXING_H

#include "cli/options.h"
#include "driver/repair.h"

// Saves the fixes of a result, or prints them as a patch. Returns what went wrong, or null.
const char *fixing_run(Arena *arena, const Options *options, const DriverResult *result, Repair *repair,
                       FILE *output);

#endif
