// Every #define of some files, under any condition, and so all that a piece of text may expand to.
#ifndef PTRLINT_FIX_DEFINITIONS_H
#define PTRLINT_FIX_DEFINITIONS_H

#include "fix/document.h"

typedef struct {
    const Document *document;
    TokenId name, body, end;
    uint32_t other; // the index of another definition of the same name, or NONE
} Definition;

typedef struct {
    VECTOR(Definition) list;
    NameMap last_by_name;
} Definitions;

// What some text may expand to, in any configuration.
typedef struct {
    NameMap words; // and numbers and strings
    VECTOR(const Definition *) definitions;
    bool pastes; // one of those has `##`
} Reach;

// The document must be open.
void definitions_add(Arena *arena, Definitions *definitions, const Document *document);

// Whether a token is the name of a macro.
bool definitions_has(const Definitions *definitions, const Document *document, TokenId id);

// Whether a token in a #define is one of that macro's parameters.
bool definitions_is_parameter(const Document *document, TokenId id);

// Adds what the tokens from `first` to before `end` may expand to.
void definitions_reach(Arena *arena, const Definitions *definitions, const Document *document, TokenId first,
                       TokenId end, Reach *reach);

// Whether a name can be pasted together from several of the words.
bool definitions_may_paste(const Reach *reach, const char *name);

#endif
