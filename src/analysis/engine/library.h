// Runs a call that has a model. This is where models become events.
#ifndef PTRLINT_ANALYSIS_ENGINE_LIBRARY_H
#define PTRLINT_ANALYSIS_ENGINE_LIBRARY_H

#include "analysis/engine/arguments.h"

// Whether the model tells success from failure, which splits the path.
bool library_may_split(const Model *model);

// Returns the result of a call that gives the same answer until its arguments are written.
SVal library_query(Path *path);

// For a path that has come out of a call.
bool library_may_have_succeeded(const Path *path, Success success);

// Takes the path, and adds to `after` those that return from the call.
void library_execute(Path *path, const Model *model, PathList *after);

#endif
