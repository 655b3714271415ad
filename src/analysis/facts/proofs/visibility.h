// Which of a project's definitions a unit may come to see, in any configuration.
#ifndef PTRLINT_ANALYSIS_FACTS_PROOFS_VISIBILITY_H
#define PTRLINT_ANALYSIS_FACTS_PROOFS_VISIBILITY_H

#include "analysis/facts/proofs/definitions.h"
#include "analysis/program/program.h"

typedef struct {
    const Program *program;
    const ProjectTexts *texts;
    Definitions definitions;
    NameMap by_path;
    Map by_file_name;      // as a Word; leads to the first of `same_names`
    uint32_t *same_names;  // by text: the next with its file name, or NONE
    Map entities;          // each one's SymbolKind, by its name as a Word
    uint64_t macro_digest; // of all that decides what a word stands for in a unit
} Catalogue;

Catalogue visibility_catalogue(Arena *arena, const Program *program, const ProjectTexts *texts, Memos *memos);

// Returns, by text, whether some configuration of a unit may include it.
const bool *visibility_from(Arena *arena, const Catalogue *catalogue, const Unit *unit);

#endif
