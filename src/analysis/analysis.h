// The way into the analyses: links units into a program and works out its facts.
#ifndef PTRLINT_ANALYSIS_ANALYSIS_H
#define PTRLINT_ANALYSIS_ANALYSIS_H

#include "ir/unit.h"
#include "models/models.h"

#include <stdio.h>

typedef struct Facts Facts;

typedef enum { DUMP_IR, DUMP_ARC, DUMP_CAPTURES, DUMP_SUMMARIES } Dump;

// What a fact has to hold for.
typedef enum {
    STANDARD_SOURCE, // also for the text that was compiled out, and for idioms that C leaves undefined
    STANDARD_BUILD,  // for this configuration as an optimiser reads it
} Standard;

// Analyses the units as one program. They must be in a fixed order, such as by path, and outlive the facts.
Facts *analysis_run(Arena *arena, const Unit *units, uint32_t unit_count, const Models *models,
                    Standard standard);

// Prints what the analyses know about every function outside system headers.
void analysis_dump(const Facts *facts, Dump dump, FILE *output);

#endif
