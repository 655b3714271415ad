// What a call of C++ may undo. A destructor or a lambda often runs code of the project's that no call shows.
#ifndef PTRLINT_ANALYSIS_ENGINE_CXX_CALLS_H
#define PTRLINT_ANALYSIS_ENGINE_CXX_CALLS_H

#include "analysis/engine/path.h"

// Whether the instruction at hand is such a call, and may clear the cell.
bool cxx_calls_may_clear(const Path *path, const Cell *cell);

// Whether a function makes such a call. An object may then have a reference to a variable, and free what that
// holds in its destructor.
bool cxx_calls_may_free_variables(const IrFunction *ir);

#endif
