// Where the places that a model names are, at the current call.
#ifndef PTRLINT_ANALYSIS_ENGINE_PLACES_H
#define PTRLINT_ANALYSIS_ENGINE_PLACES_H

#include "analysis/engine/arguments.h"

// Returns the first bytes that a parameter points at.
Bytes places_pointee(const Path *path, uint32_t parameter, uint32_t size);

// Likewise for as many as a pointer has.
Bytes places_pointer(const Path *path, uint32_t parameter);

// Returns a cell for a model's `$name` variable.
Bytes places_variable(const Path *path, Place place);

// Returns what a place holds, or SYM_ID_UNKNOWN.
SVal places_value(Path *path, Place place);

void places_forget_pointee(Path *path, uint32_t parameter);

#endif
