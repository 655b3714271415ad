// Calls through a pointer that may hold several functions, all of them in view.
#ifndef PTRLINT_ANALYSIS_ENGINE_TABLES_H
#define PTRLINT_ANALYSIS_ENGINE_TABLES_H

#include "analysis/engine/path.h"

// Returns one of the current call's targets, if they all free or keep the same arguments; or NONE.
FunctionId tables_choose(const Path *path);

// Around the summary of that target, these take away what the path would know of only that one.
void tables_enter(Path *path);
void tables_leave(Path *path);

#endif
