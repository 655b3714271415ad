// What a path knows of numbers: a set of ranges for each symbol.
#ifndef PTRLINT_ANALYSIS_ENGINE_CONSTRAINTS_H
#define PTRLINT_ANALYSIS_ENGINE_CONSTRAINTS_H

#include "analysis/engine/path.h"

typedef enum { TRUTH_FALSE, TRUTH_TRUE, TRUTH_UNKNOWN } Truth;

// Where the address of any object is taken to lie: far from null, and from the numbers that stand for errors.
extern const Ranges RANGES_ADDRESS;

// Returns the numbers that a value may be.
Ranges constraints_ranges(const Path *path, SVal value);

Truth constraints_check(const Path *path, SVal value, const Ranges *ranges);

// Returns false if the value cannot lie in the ranges, so the path is infeasible.
bool constraints_assume(Path *path, SVal value, const Ranges *ranges);

// Notes that a pointer has been dereferenced, and so is an address.
void constraints_note_dereference(Path *path, SymId pointer);

// Replaces all that is known of a symbol.
void constraints_set(Path *path, SymId symbol, const Ranges *ranges);

// Returns a symbol's own entry, or null.
const Constraint *constraints_find(const Path *path, SymId symbol);

// Returns a plain number if the value can be only that, and else the value.
SVal constraints_resolve(const Path *path, SVal value);

static inline bool constraints_is_zero(const Path *path, SVal value)
{
    return sval_equal(constraints_resolve(path, value), sval_number(0));
}

// Returns the symbol that a condition is about.
SymId constraints_subject(const Path *path, SVal condition);

// Returns how far into its object a pointer may point.
Ranges constraints_offset(const Path *path, SVal pointer);

// The sets that most constraints have, which are never copied.
enum { COMMON_RANGES_COUNT = 4 };
extern const Ranges *const COMMON_RANGES[COMMON_RANGES_COUNT];

// Returns which of those a set equals, or COMMON_RANGES_COUNT.
uint32_t constraints_find_common(const Ranges *ranges);

// Returns a copy that lasts as long as the arena.
const Ranges *constraints_keep(Arena *arena, const Ranges *ranges);

#endif
