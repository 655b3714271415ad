// Takes the facts of an SCC from an earlier run, if all that they were worked out from is the same.
#ifndef PTRLINT_ANALYSIS_FACTS_RECALL_H
#define PTRLINT_ANALYSIS_FACTS_RECALL_H

#include "analysis/facts/facts.h"

typedef struct {
    const Facts *facts;
    Memos *memos;
    uint64_t *outsides; // by function: a hash of all that the facts of its callers can tell of it
    const Indices *members;
    uint64_t key; // of those members
} Recall;

Recall recall_start(Arena *arena, const Facts *facts, Memos *memos);

// There must be memos. Returns whether it has filled in the summaries of an SCC. Each is asked about in
// turn, callees first.
bool recall_scc(Recall *recall, const Indices *members);

// Keeps the summaries of the last SCC, which had to be worked out.
void recall_keep(Recall *recall);

#endif
