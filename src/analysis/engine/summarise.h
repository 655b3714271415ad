// Makes a function's summary from the paths that have returned.
#ifndef PTRLINT_ANALYSIS_ENGINE_SUMMARISE_H
#define PTRLINT_ANALYSIS_ENGINE_SUMMARISE_H

#include "analysis/engine/path.h"

// The paths wait at `exit`, with their results as its live values.
const PathSummary *summarise_paths(Explorer *explorer, PathList *paths, const JoinPoint *exit);

#endif
