// The search behind captures_find, shared by its two halves: instructions and calls.
#ifndef PTRLINT_ANALYSIS_TRACKER_H
#define PTRLINT_ANALYSIS_TRACKER_H

#include "analysis/captures.h"

typedef struct {
    ValueId value;
    uint32_t depth;
} Carrier;

typedef struct {
    Arena *arena;
    const Facts *facts;
    const Routine *routine;
    Captures captures;
    Map depths; // by value
    VECTOR(Carrier) pending;
    ValueId user; // the instruction at hand
} Tracker;

// Notes that the instruction at hand lets the pointer out, or uses it.
void tracker_note(Tracker *tracker, uint32_t ways);

// Notes that a value has the pointer at a depth.
void tracker_carry(Tracker *tracker, ValueId value, uint32_t depth);

// Returns the depths at which a value that is loaded through a carrier may have the pointer.
Depths tracker_loaded_depths(uint32_t depth);

// Notes that a value with the pointer at these depths is written to an address.
void tracker_store(Tracker *tracker, ValueId address, Depths depths);

// Judges an argument of the call at hand.
void tracker_pass(Tracker *tracker, uint32_t operand, uint32_t depth);

#endif
