// What a callee makes for its caller in all the cases of its summary that have some result, or frees in all.
// A path that the summary has left out is taken to do that too.
#ifndef PTRLINT_ANALYSIS_ENGINE_PRODUCTS_H
#define PTRLINT_ANALYSIS_ENGINE_PRODUCTS_H

#include "analysis/engine/path.h"

// Whether the cases that may have one of these results agree on something that they make.
bool products_exist(const PathSummary *summary, const Ranges *results);

// Gives that to the current call, whose result is known to be one of them.
void products_deliver(Path *path, const PathSummary *summary, const Ranges *results);

// Likewise where a case that has been applied leaves in a member what the engine had lost sight of.
void products_fill_in(Path *path, const PathSummary *summary, const SummaryCase *one);

// For a call that no case fits: frees the argument that all of them free. Returns whether the path goes on.
bool products_consume(Path *path, const PathSummary *summary);

#endif
