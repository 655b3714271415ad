// The recursive groups of a graph of routines, ordered so that callees come first.
#ifndef PTRLINT_ANALYSIS_GROUPS_H
#define PTRLINT_ANALYSIS_GROUPS_H

#include "analysis/program.h"

typedef struct {
    VECTOR(Indices) members; // by group
    uint32_t *group_of;      // by routine
    bool *is_recursive;      // by routine
} Groups;

// `edges` has a list for each of `count` routines. Each leads only to its own group and to earlier ones.
Groups groups_find(Arena *arena, const Indices *edges, uint32_t count);

// Brings what is known of a routine up to date, and returns whether that changed.
typedef bool Update(void *context, const Routine *routine);

// Updates every routine after those that it depends on, and those of a group until none changes.
void groups_solve(const Groups *groups, const Program *program, Update *update, void *context);

#endif
