// What the parts that apply a model share.
#ifndef PTRLINT_ANALYSIS_PATHS_LIBRARY_H
#define PTRLINT_ANALYSIS_PATHS_LIBRARY_H

#include "analysis/paths/walk.h"

// places.c
Value places_argument(Walk *walk, uint32_t parameter);
Value places_address(Walk *walk, Place place);
Value places_read(Walk *walk, Place place);
// Returns a cell that the call writes, with a value that came in by a parameter, or by NONE.
Cell places_cell(const Walk *walk, Value address, Value value, uint32_t parameter);

// keeping.c: both return false when the path ends.
bool keeping_use(Walk *walk, const Model *model);
bool keeping_start(Walk *walk, const Model *model, bool has_ended_one);
// Forks a path on which the call has failed to keep, and goes on with the other. Returns false if there is
// none.
bool keeping_succeed(Walk *walk, const Keep *keep);

#endif
