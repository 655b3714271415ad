// What a project's files define, read from their tokens, and so in every configuration at once.
#ifndef PTRLINT_ANALYSIS_FACTS_PROOFS_DEFINITIONS_H
#define PTRLINT_ANALYSIS_FACTS_PROOFS_DEFINITIONS_H

#include "analysis/analysis.h"
#include "support/map.h"

// A name, as map_hash of its bytes.
typedef uint64_t Word;

typedef enum { DEFINES_FUNCTION, DEFINES_CONSTANT, DEFINES_MACRO } DefinitionKind;

typedef struct {
    DefinitionKind kind;
    bool is_local;       // static, or a macro
    bool has_parameters; // of a macro
    uint32_t file;       // in the texts
    uint32_t first_line, last_line;
    Text text; // a function's body, a constant's initializer, or what follows a macro's name
} Definition;

// One branch of an #if, other than an include guard.
typedef struct {
    uint32_t first_line, last_line;
    uint64_t condition; // a hash of its directive and of those of the earlier branches
} Section;

typedef struct {
    VECTOR(Section) sections; // outermost first
    Indices functions;        // its definitions of that kind, in order
    Strings includes;         // the last component of each name, whether or not the directive is compiled
} FileOutline;

typedef struct {
    VECTOR(Definition) all;
    FileOutline *outlines; // by text
    Map by_name;
    VECTOR(Indices) namesakes;
} Definitions;

// It errs towards too many: `API(int) f(void) {}` defines both `API` and `f`.
Definitions definitions_find(Arena *arena, const ProjectTexts *texts);

// Returns the definitions of a name.
Indices definitions_of(const Definitions *definitions, Word name);

#endif
