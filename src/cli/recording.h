// --write-baseline.
#ifndef PTRLINT_CLI_RECORDING_H
#define PTRLINT_CLI_RECORDING_H

#include "cli/options.h"
#include "report/baseline.h"

// Reads the file that is to be replaced, if there is one. Returns why it must be left alone, or null.
const char *recording_start(Arena *arena, const Options *options, Baseline *old);

// Writes the result's findings, with the old ones that this run could not have found. Returns why it cannot,
// or null.
const char *recording_finish(Arena *arena, const Options *options, const DriverResult *result,
                             const Baseline *old);

#endif
