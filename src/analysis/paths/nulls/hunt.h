// The walk that looks for a null. It has no object: paths are kin when the same suspects are null on them.
#ifndef PTRLINT_ANALYSIS_PATHS_NULLS_HUNT_H
#define PTRLINT_ANALYSIS_PATHS_NULLS_HUNT_H

#include "analysis/paths/walk.h"

// A value, and the values that it may get its content from.
typedef struct {
    Indices values;
    bool has_literal;  // a null is written among them
    BlockId null_side; // where a test has found the value itself to be null; or NONE
} Suspects;

typedef struct Hunt {
    // In a caller: whether some path makes an operand null.
    ValueId sink;
    uint32_t operand;
    Suspects suspects;
    // In a callee, where `sink` is NONE: whether every path trips over the null in a parameter.
    ValueId parameter;
    bool has_survivor;

    bool has_witness;
    ValueId end; // the sink, or the return statement that led to it
    Witness witness;
} Hunt;

// suspects.c
// What is known of a routine's values, each of which may be passed many times.
typedef struct Lineup Lineup;
Lineup *suspects_start(Arena *arena, const Facts *facts, const Routine *routine);
// Returns false when nothing in the routine suggests that an operand may be null.
bool suspects_find(Lineup *lineup, ValueId user, uint32_t operand, Suspects *suspects);

// demands.c
// Whether a declaration or a model forbids null in an operand of a call.
bool demands_is_declared(const Facts *facts, const Routine *routine, ValueId call, uint32_t operand);
// Returns that in words, or null. Adds the declaration to the witness.
const char *demands_declared(Paths *paths, const Routine *routine, ValueId call, uint32_t operand,
                             Witness *witness);
// Whether the callee's body has to be asked: it may do something with the operand that null does not allow.
bool demands_may_infer(const Facts *facts, const Routine *routine, ValueId call, uint32_t operand);
// Whether no path through the callee of the call at hand gets past a null in that operand. Adds the way
// there.
bool demands_inferred(Walk *walk, uint32_t operand, Witness *witness);

// steps.c
Walk *hunt_start(Arena *arena, Paths *paths, RoutineId routine, Hunt *hunt);
void hunt_add_step(Paths *paths, Witness *witness, Location location, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif
