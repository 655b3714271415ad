// The definitions of all of a project's files, by name.
#ifndef PTRLINT_ANALYSIS_FACTS_PROOFS_DEFINITIONS_H
#define PTRLINT_ANALYSIS_FACTS_PROOFS_DEFINITIONS_H

#include "analysis/facts/proofs/outlines.h"
#include "support/map.h"

typedef struct {
    DefinitionKind kind;
    bool is_local;       // static, or a macro
    bool has_parameters; // of a macro
    uint32_t file;       // in the texts
    uint32_t first_line, last_line;
    Text text; // a function's body, a constant's initializer, or what follows a macro's name
} Definition;

typedef struct {
    VECTOR(Definition) all;
    FileOutline *outlines; // by text
    uint32_t *firsts;      // by text: where its definitions start in `all`
    Map by_name;
    VECTOR(Indices) namesakes;
} Definitions;

Definitions definitions_find(Arena *arena, const ProjectTexts *texts, Memos *memos);

// Returns the definitions of a name.
Indices definitions_of(const Definitions *definitions, Word name);

// Returns the function whose text has a line of a file, or null.
const Definition *definitions_function_at(const Definitions *definitions, uint32_t file, uint32_t line);

#endif
