// Runs a call of which there is neither a summary nor a model. It is taken to be correct, and to do what its
// declaration says.
#ifndef PTRLINT_ANALYSIS_ENGINE_UNSEEN_H
#define PTRLINT_ANALYSIS_ENGINE_UNSEEN_H

#include "analysis/engine/library.h"

// The facts of a `body`, if there is one, say which arguments it leaves alone. With `is_own`, the callee may
// change memory that it is not given, as the program's own code may. Returns whether the path goes on.
bool unseen_execute(Path *path, const Function *body, bool is_own);

#endif
