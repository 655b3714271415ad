// What the engine takes each call to run, and the order in which that lets it explore the functions.
#ifndef PTRLINT_ANALYSIS_ENGINE_CALL_GRAPH_H
#define PTRLINT_ANALYSIS_ENGINE_CALL_GRAPH_H

#include "analysis/facts/beliefs.h"
#include "analysis/facts/borrowers.h"

// The functions that a call through a pointer may run, going by what the program stores where it is read.
typedef struct {
    Indices functions; // entities
    bool is_open;      // it also stores pointers that could be any function
} Candidates;

typedef struct {
    const Facts *facts;
    Map by_key;
    VECTOR(Candidates) candidates;
    NameMap deallocators; // the functions that a `malloc` attribute names, and which parameter they free
    Map unset_hooks;      // the keys of the globals in which a user could put an allocator, but none is put
    Indices *callees;     // by function: those whose summaries it is expected to read
    Sccs sccs;
    // By function. Its summary may rest on any of a lower level. In a recursive SCC, each
    // further round is one level higher.
    uint32_t *levels;
    bool *never_returns; // by function
    Belief *beliefs;     // likewise
    uint8_t *gifts;      // likewise
    uint32_t *borrowers; // likewise
} CallGraph;

CallGraph call_graph_build(Arena *arena, const Facts *facts);

// Returns the candidates of a call through a pointer, or null.
const Candidates *call_graph_candidates(const CallGraph *graph, const Function *function, ValueId call);

// Returns the one body that a call of a function or a send is taken to run, or NONE. An override that is out
// of view is taken to behave like it.
FunctionId call_graph_callee(const Callee *callee);

// Whether a function is declared or known never to return.
bool call_graph_never_returns(const CallGraph *graph, FunctionId function);

// Whether a function is given no pointer but text, and returns none, as one that reports an error.
bool call_graph_takes_only_text(const Function *function);

// Returns how many times a function is explored.
uint32_t call_graph_rounds(const CallGraph *graph, FunctionId function);

// Returns the last of a function's rounds that comes before a level, or NONE.
uint32_t call_graph_last_round(const CallGraph *graph, FunctionId function, uint32_t level);

#endif
