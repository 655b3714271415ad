// Runs one function on all the paths that the joins let through, and makes its summary.
#ifndef PTRLINT_ANALYSIS_ENGINE_EXPLORE_H
#define PTRLINT_ANALYSIS_ENGINE_EXPLORE_H

#include "analysis/engine/path.h"

// Adds to `outcome` what goes wrong on the way. The summary is in its arena.
const PathSummary *explore_function(const Engine *engine, const Task *task, Outcome *outcome);

#endif
