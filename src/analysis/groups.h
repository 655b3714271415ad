// The recursive groups of a program: its routines, ordered so that callees come first.
#ifndef PTRLINT_ANALYSIS_GROUPS_H
#define PTRLINT_ANALYSIS_GROUPS_H

#include "analysis/program.h"

typedef struct {
    VECTOR(Indices) members; // by group
    uint32_t *group_of;      // by routine
} Groups;

// A routine depends only on those of its own group and of earlier ones.
Groups groups_find(Arena *arena, const Program *program);

#endif
