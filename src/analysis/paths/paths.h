// Follows objects along feasible paths, through calls, and finds where one is reached after its time.
#ifndef PTRLINT_ANALYSIS_PATHS_PATHS_H
#define PTRLINT_ANALYSIS_PATHS_PATHS_H

#include "analysis/owners/owners.h"

typedef struct Paths Paths;

typedef struct {
    uint32_t walks;
    uint32_t walks_out_of_budget;
} PathCounts;

typedef enum {
    ESCAPE_OUTLIVES, // it is returned, or still held, when its routine returns
    ESCAPE_USED,     // it is used after its block has ended
    ESCAPE_FREED,
} EscapeKind;

typedef struct {
    EscapeKind kind;
    const Slot *slot;    // or null for a parameter's object
    const char *subject; // such as "local 'buffer'"
    Location location;
    Witness witness;
} Escape;

typedef VECTOR(Escape) Escapes;

typedef enum { MISCOUNT_LEAK, MISCOUNT_OVER_RELEASE, MISCOUNT_LATE_USE, MISCOUNT_POOL_ESCAPE } MiscountKind;

typedef struct {
    MiscountKind kind;
    const char *message;
    Location location;
    Witness witness;
    Point cause; // however deep in the callees
} Miscount;

typedef VECTOR(Miscount) Miscounts;

// What one walk has learnt serves the next, and may change what that finds within its budget.
Paths *paths_start(Arena *arena, const Facts *facts, Accesses *accesses, Owners *owners);

// Returns the escapes of all a routine's stack memory.
Escapes paths_find_stack_escapes(Paths *paths, const Routine *routine);

// Returns the ways in which what one of the inputs points at is kept, returned or freed.
Escapes paths_find_input_escapes(Paths *paths, const Routine *routine, uint32_t input);

// Returns the mistakes that a routine makes in counting references.
Miscounts paths_find_miscounts(Paths *paths, const Routine *routine);

Owners *paths_owners(const Paths *paths);
PathCounts paths_counts(const Paths *paths);

#endif
