// Reads the preprocessor's directives in one text, without preprocessing it.
#ifndef PTRLINT_PROJECT_DIRECTIVES_H
#define PTRLINT_PROJECT_DIRECTIVES_H

#include "support/text.h"

typedef enum {
    DIRECTIVE_INCLUDE,
    DIRECTIVE_IMPORT,
    DIRECTIVE_MACRO,   // #define or #undef
    DIRECTIVE_IF_OBJC, // #ifdef __OBJC__
} DirectiveKind;

typedef struct {
    DirectiveKind kind;
    const char *line;  // of a macro, as it is written
    const char *macro; // its name
    const char *name;  // of a header
    bool is_quoted;
    uint32_t end; // of its last token
} Directive;

typedef VECTOR(Directive) Directives;

typedef struct {
    const char *guard;     // the macro that the first two lines test and define; "" for #pragma once; or null
    Directives directives; // after that, up to the first line of any other kind
} FirstLines;

// Looks at the first 8 KB only.
FirstLines directives_at_start(Arena *arena, Text text);

// Likewise, but passes over sections and other directives, up to the first line of code.
Directives directives_before_code(Arena *arena, Text text);

// Whether a text has #pragma once, or is guarded as a whole, so that to include it again does nothing.
bool directives_guard_all(Text text);

// Returns every line that looks like an #include or an #import, even in a comment or a skipped section.
Directives directives_that_include(Arena *arena, Text text);

#endif
