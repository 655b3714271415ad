// The shape of a routine, as far as a walk needs it: what is live where, and its loops.
#ifndef PTRLINT_ANALYSIS_PATHS_FLOW_H
#define PTRLINT_ANALYSIS_PATHS_FLOW_H

#include "analysis/accesses.h"

typedef struct {
    Indices *live;         // by block where paths join: the values that are used from its start on
    uint32_t *loop_depths; // by block
    BlockId *earliest;     // by block: none before this one can follow it
    bool *is_stepped;      // by value: it may be the result of arithmetic, as a counter or a cursor is
    bool *decides_exit;    // by value: it has a part in whether a loop ends
    Map last_loads;        // by key: the last block that loads it
} Flow;

const Flow *flow_analyse(Arena *arena, const Routine *routine);

#endif
