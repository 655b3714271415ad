// Allocators that only their callers give away. A function may get its result from a cache, a table of
// methods or a count of references, which the engine does not follow; if most of its callers free that, so
// should all.
#ifndef PTRLINT_ANALYSIS_FACTS_BELIEFS_H
#define PTRLINT_ANALYSIS_FACTS_BELIEFS_H

#include "analysis/facts/facts.h"

// How the calls of one function treat its result, or what it leaves where one argument points.
typedef struct {
    uint32_t operand; // 0 for the result
    uint32_t calls;   // that neither store nor return it
    uint32_t frees;   // among those
} Belief;

// Returns a belief for each function. One that no caller is known to free has no `frees`.
Belief *beliefs_find(Arena *arena, const Facts *facts);

// Whether a function writes nothing but its outputs and a log. It then neither allocates, takes anything out
// of a container nor counts a reference, so what it finds is still the container's.
bool beliefs_only_searches(const Facts *facts, const Function *function);

#endif
