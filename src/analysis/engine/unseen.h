// Runs a call of which there is neither a summary nor a model. It is taken to be correct, and to do what its
// declaration says.
#ifndef PTRLINT_ANALYSIS_ENGINE_UNSEEN_H
#define PTRLINT_ANALYSIS_ENGINE_UNSEEN_H

#include "analysis/engine/library.h"

// With `is_own`, the callee may be the program's own code. Returns whether the path goes on.
bool unseen_execute(Path *path, bool is_own);

#endif
