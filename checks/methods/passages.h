// Which blocks of each function control gets through. Several analyses of nil ask, so each answer is kept.
#ifndef PTRLINT_CHECKS_METHODS_PASSAGES_H
#define PTRLINT_CHECKS_METHODS_PASSAGES_H

#include "analysis/facts/facts.h"

typedef struct {
    const bool *is_completed, *is_returning; // by block, as in effects.h
} Passage;

typedef struct {
    Arena *arena;
    const Facts *facts;
    Passage *known; // by function
} Passages;

Passages passages_start(Arena *arena, const Facts *facts);

const Passage *passages_of(const Passages *passages, const Function *function);

#endif
