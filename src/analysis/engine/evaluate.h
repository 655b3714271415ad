// Computes with symbolic values.
#ifndef PTRLINT_ANALYSIS_ENGINE_EVALUATE_H
#define PTRLINT_ANALYSIS_ENGINE_EVALUATE_H

#include "analysis/engine/constraints.h"

SVal evaluate_operation(Path *path, Operator operation, SVal left, SVal right, uint32_t bits);
SVal evaluate_difference(Path *path, SVal left, SVal right);
SVal evaluate_comparison(Path *path, Predicate predicate, SVal left, SVal right);

// Returns 1 when a value lies from `low` to `high`, or with `is_negated`, when it does not.
SVal evaluate_test(Path *path, SVal value, int64_t low, int64_t high, bool is_negated);

// Returns the address `base + index * stride`.
SVal evaluate_element(Path *path, SVal base, SVal index, uint32_t stride, bool is_in_loop);

#endif
