// What one file defines, read from its tokens, and so in every configuration at once.
#ifndef PTRLINT_ANALYSIS_FACTS_PROOFS_OUTLINES_H
#define PTRLINT_ANALYSIS_FACTS_PROOFS_OUTLINES_H

#include "analysis/analysis.h"

// A name, as map_hash of its bytes.
typedef uint64_t Word;

typedef VECTOR(Word) Words;

typedef enum { DEFINES_FUNCTION, DEFINES_CONSTANT, DEFINES_MACRO } DefinitionKind;

// These are stored as their bytes, so they have no padding.
typedef struct {
    uint16_t kind;          // a DefinitionKind
    uint8_t is_local;       // static, or a macro
    uint8_t has_parameters; // of a macro
    uint32_t first_line, last_line;
    uint32_t start, end; // of a function's body, a constant's initializer, or what follows a macro's name
} Outlined;

typedef struct {
    Word name;
    uint64_t definition;
} Naming;

// One branch of an #if, other than an include guard.
typedef struct {
    uint32_t first_line, last_line;
    uint64_t condition; // a hash of its directive and of those of the earlier branches
} Section;

typedef struct {
    VECTOR(Outlined) definitions;
    VECTOR(Naming) namings;
    VECTOR(Section) sections; // outermost first
    Indices functions;        // the definitions that have a body, in order
    Words includes;           // the last component of each name, whether or not the directive is compiled
    Words macro_words;        // the names of its macros and constants, and the words in them
    uint64_t macro_digest;    // of those definitions and the includes, wherever they are in the file
} FileOutline;

// It errs towards too many: `API(int) f(void) {}` defines both `API` and `f`.
FileOutline outlines_find(Arena *arena, const ProjectText *text, Memos *memos);

#endif
