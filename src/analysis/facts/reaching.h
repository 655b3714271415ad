// Whether a function may come to run one of some instructions, by way of the functions that it depends on.
#ifndef PTRLINT_ANALYSIS_FACTS_REACHING_H
#define PTRLINT_ANALYSIS_FACTS_REACHING_H

#include "analysis/facts/facts.h"

// The graph, and what one thread has found out about it.
typedef struct Reaching Reaching;

Reaching *reaching_start(Arena *arena, const Facts *facts);

// Returns one for another thread.
Reaching *reaching_share(Arena *arena, const Reaching *reaching);

// `goal` is a number that stands for those instructions. The way may not lead through `left_out`, if that is
// not NONE.
bool reaching_has_way(Reaching *reaching, FunctionId function, uint32_t goal, const Points *points,
                      FunctionId left_out);

#endif
