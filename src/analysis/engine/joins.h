// Decides which of the paths that have come to a join go on.
#ifndef PTRLINT_ANALYSIS_ENGINE_JOINS_H
#define PTRLINT_ANALYSIS_ENGINE_JOINS_H

#include "analysis/engine/merge.h"

// Merges the paths that can be, in place.
void joins_merge(PathList *paths, const JoinPoint *join, bool is_forced);

// Leaves in the list the paths that bring something new to the join, and ends the others. Once the join
// `is_saturated`, only a join key is news.
void joins_select(PathList *paths, const JoinPoint *join, bool is_saturated);

#endif
