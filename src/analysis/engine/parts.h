// The parts of a library's object, which die with it.
#ifndef PTRLINT_ANALYSIS_ENGINE_PARTS_H
#define PTRLINT_ANALYSIS_ENGINE_PARTS_H

#include "analysis/engine/path.h"

// Frees the model's `parts` of what the current call frees or tears down. Returns whether the path goes on.
bool parts_free(Path *path, const Model *model);

// Whether the function does anything with the current call's result that could take it out of its owner.
bool parts_may_be_detached(const Path *path);

#endif
