// Runs the instructions that neither branch nor call.
#ifndef PTRLINT_ANALYSIS_ENGINE_INSTRUCTIONS_H
#define PTRLINT_ANALYSIS_ENGINE_INSTRUCTIONS_H

#include "analysis/engine/path.h"

// Runs the current one, and sets its value. Returns whether the path goes on.
bool instructions_run(Path *path);

#endif
