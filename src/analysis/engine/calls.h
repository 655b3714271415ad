// Finds out what a call runs, and runs it.
#ifndef PTRLINT_ANALYSIS_ENGINE_CALLS_H
#define PTRLINT_ANALYSIS_ENGINE_CALLS_H

#include "analysis/engine/path.h"

// Whether more than one path may come out of a call.
bool calls_may_split(const Explorer *explorer, ValueId call);

// Takes the path, and adds to `after` those that return from the current instruction, each with its results.
void calls_dispatch(Path *path, PathList *after);

#endif
