// Where a body uses a macro, or a constant, that another configuration defines otherwise.
#ifndef PTRLINT_ANALYSIS_PROOFS_MACROS_H
#define PTRLINT_ANALYSIS_PROOFS_MACROS_H

#include "analysis/proofs/visibility.h"

// The macros as one unit sees them. Set the first three members.
typedef struct {
    Arena *arena;
    const Catalogue *catalogue;
    const bool *is_visible; // by text
    NameMap by_name;
    VECTOR(struct Expansion) expansions;
} Macros;

// Adds the words that such macros can get at in a body: those of the statements that use them, and their own.
// It adds none if there is no such macro.
void macros_find_varying(Macros *macros, const Definition *body, NameMap *words);

#endif
