// Runs a call by its callee's summary.
#ifndef PTRLINT_ANALYSIS_ENGINE_APPLY_H
#define PTRLINT_ANALYSIS_ENGINE_APPLY_H

#include "analysis/engine/binding.h"

// Takes the path, and adds to `after` one for each case that it can meet.
void apply_summary(Path *path, const PathSummary *summary, PathList *after);

#endif
