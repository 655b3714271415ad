// Enough arithmetic to drop the branches that cannot be taken: a range, with holes, for each unknown.
#ifndef PTRLINT_ANALYSIS_PATHS_BOUNDS_H
#define PTRLINT_ANALYSIS_PATHS_BOUNDS_H

#include "analysis/paths/state.h"

typedef enum { TRUTH_FALSE, TRUTH_TRUE, TRUTH_UNKNOWN } Truth;

// The least and the greatest integer stand for no limit.
#define RANGE_ALL ((Range){INT64_MIN, INT64_MAX})
#define RANGE_ZERO ((Range){0, 0})

Range bounds_range(const State *state, const Terms *terms, Value value);

Truth bounds_is_within(const State *state, const Terms *terms, Value value, Range range);

// Adds the fact that a value lies in a range, or outside it; returns false when it cannot.
bool bounds_assume(State *state, const Terms *terms, Value value, Range range, bool is_hole);

// Returns the number that a value is known to be, or else the value.
Value bounds_resolve(const State *state, const Terms *terms, Value value);

// Returns a value that is 1 when the given one lies in a range, or outside it, and 0 otherwise.
Value bounds_test(const State *state, Terms *terms, Value value, Range range, bool is_hole);

#endif
