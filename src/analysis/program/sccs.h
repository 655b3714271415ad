// The strongly connected components (SCCs) of a graph of functions, ordered so that callees come first.
#ifndef PTRLINT_ANALYSIS_PROGRAM_SCCS_H
#define PTRLINT_ANALYSIS_PROGRAM_SCCS_H

#include "analysis/program/program.h"

typedef struct {
    VECTOR(Indices) members; // by SCC
    uint32_t *scc_of;        // by function
    bool *is_recursive;      // by function
} Sccs;

// `edges` has a list for each of `count` functions. Each leads only to its own SCC and to earlier ones.
Sccs sccs_find(Arena *arena, const Indices *edges, uint32_t count);

// Brings what is known of a function up to date, and returns whether that changed.
typedef bool Update(void *context, const Function *function);

// Updates every function after those that it depends on, and those of an SCC until none changes.
void sccs_solve(const Sccs *sccs, const Program *program, Update *update, void *context);

typedef struct {
    Arena *arena;
    const Sccs *sccs;
    const Program *program;
    bool *is_pending; // by function
    Indices pending;
} Agenda;

// The same, one SCC at a time.
Agenda sccs_agenda(Arena *arena, const Sccs *sccs, const Program *program);
void sccs_solve_one(Agenda *agenda, uint32_t scc, Update *update, void *context);

#endif
