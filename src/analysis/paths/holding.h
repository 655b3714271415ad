// How the object can still be reached when its routine returns, and that told as a witness.
#ifndef PTRLINT_ANALYSIS_PATHS_HOLDING_H
#define PTRLINT_ANALYSIS_PATHS_HOLDING_H

#include "analysis/paths/walk.h"

typedef enum {
    ROOT_RESULT,
    ROOT_PARAMETER,
    ROOT_GLOBAL,
    ROOT_LIBRARY,
    ROOT_SHARED, // memory that some function hands out
} RootKind;

typedef struct {
    const Routine *routine;
    const Outcome *outcome;
    RootKind root_kind;
    const Term *root;
    PlaceKey first_key; // of the place in the root where the way to the holder starts
    const Cell *holder; // that has the object's address; null when the result is that address
    const Cell *link;   // that connects the holder to the root, if that took a store of its own
} Holding;

typedef VECTOR(Holding) Holdings;

// holding.c
Holdings holding_find(Arena *arena, const Routine *routine, const Outcome *outcome);

// verdict.c: whether code that no walk follows may use the pointer, which the `owner` has left behind.
// If not, the routine's callers may yet be seen to, unless they are `out_of_reach`.
bool holding_counts_as_read(Paths *paths, const Holding *holding, RoutineId owner, bool out_of_reach);

// witness.c
typedef struct {
    Arena *arena;
    const Facts *facts;
    const Routine *routine;
    ValueId source; // the slot or the parameter
} Narrator;

// Returns an escape that has only its kind and its subject.
Escape witness_start(const Narrator *narrator, EscapeKind kind);
void witness_tell_holding(const Narrator *narrator, const Holding *holding, Escape *escape);
// For an outcome that ends in a use or a free.
void witness_tell_ending(const Narrator *narrator, const Outcome *outcome, Escape *escape);
// Adds what a caller does once the object's routine has returned.
void witness_tell_caller(const Narrator *narrator, Point call, const Outcome *outcome, Escape *escape);

#endif
