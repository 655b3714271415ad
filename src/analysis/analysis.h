// The way into the analyses: links units into a program and works out its facts.
#ifndef PTRLINT_ANALYSIS_ANALYSIS_H
#define PTRLINT_ANALYSIS_ANALYSIS_H

#include "ir/unit.h"
#include "models/models.h"
#include "support/memos.h"

#include <stdio.h>

typedef struct Facts Facts;

// What a fact has to hold for.
typedef enum {
    STANDARD_SOURCE, // for finding bugs: also for text that was compiled out, and idioms that C leaves
                     // undefined
    STANDARD_BUILD,  // for this configuration as an optimiser reads it
    STANDARD_PROOF,  // for editing the source: in every configuration and port, wherever a pointer's bits go
} Standard;

typedef struct {
    const char *path; // resolved
    const char *name; // from the project's root
    Text contents;
    uint64_t hash; // of those
    bool is_assembly;
} ProjectText;

typedef VECTOR(ProjectText) ProjectTexts;

// Joins the units into one program, whose facts are yet to be solved. The units must be in a fixed order,
// such as by path, and outlive the facts.
Facts *analysis_link(Arena *arena, const Unit *units, uint32_t unit_count, const Models *models,
                     Standard standard);

// Works the facts out. `memos` may be null.
void analysis_solve(Arena *arena, Facts *facts, Memos *memos);

// Gives proofs the project's files as they are written, analysed or not, and memos of their own, if any. Both
// must outlive the facts.
void analysis_set_texts(Facts *facts, ProjectTexts texts, Memos *memos);

// Returns the facts of the same program by STANDARD_PROOF. Another thread may be solving the given ones.
const Facts *analysis_prove(Arena *arena, const Facts *facts);

#endif
