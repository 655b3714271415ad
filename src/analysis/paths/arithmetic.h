// Computes with symbolic values.
#ifndef PTRLINT_ANALYSIS_PATHS_ARITHMETIC_H
#define PTRLINT_ANALYSIS_PATHS_ARITHMETIC_H

#include "analysis/paths/bounds.h"

Value arithmetic_subtract(Terms *terms, Value left, Value right);
Value arithmetic_apply(const State *state, Terms *terms, Operator operation, Value left, Value right,
                       uint32_t bits);
Value arithmetic_compare(const State *state, Terms *terms, Predicate predicate, Value left, Value right);

#endif
