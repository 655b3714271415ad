// Makes one path of two that differ in nothing that matters. Such a path is still feasible, whichever way its
// branches went.
#ifndef PTRLINT_ANALYSIS_ENGINE_MERGE_H
#define PTRLINT_ANALYSIS_ENGINE_MERGE_H

#include "analysis/engine/garbage.h"

// Both paths wait at the join, and their garbage has been collected. Returns whether `path` now stands for
// `other` too. With `is_forced` they need only agree in their join keys, and the result may be inexact.
bool merge_paths(Path *path, Path *other, const JoinPoint *join, bool is_forced);

#endif
