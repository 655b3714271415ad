// What a fix must know of a unit's text, and whether the fixed text still compiles: both through libclang.
#ifndef PTRLINT_FRONTEND_SURVEY_H
#define PTRLINT_FRONTEND_SURVEY_H

#include "frontend/frontend.h"
#include "support/map.h"

typedef enum {
    SIGHT_DECLARATION, // of the function `name`
    SIGHT_DEFINITION,
    SIGHT_PARAMETER,  // of the last of those
    SIGHT_REFERENCE,  // to the function `name`, where it is spelt
    SIGHT_MACRO,      // the definition of `name`; `text` is the rest of it, without spaces
    SIGHT_EXPANSION,  // of a macro
    SIGHT_INCLUDE,    // of the file `name`
    SIGHT_DIAGNOSTIC, // `text` is its message, and `name` its flag or else the message again
} SightKind;

// Something in a file. What comes out of a macro is placed at the macro's use.
typedef struct {
    struct {
        uint32_t kind; // a SightKind
        uint32_t is_system;
        uint32_t start, place, end; // in bytes; `place` is that of its name
    } at;
    const char *path, *name, *text;
} Sight;

typedef VECTOR(Sight) Sights;

// With neither, only diagnostics are wanted.
typedef struct {
    NameMap functions; // whose declarations and references are wanted
    NameMap files;     // whose expansions are wanted
} SurveyRequest;

// Appends the sights of a unit to `reply`; returns false when it cannot be parsed. Call it in a worker
// process.
bool survey_unit(Arena *arena, const Compilation *compilation, const SurveyRequest *request, Text *reply);

// Returns the sights in a reply, which point into it.
Sights survey_read(Arena *arena, const Text *reply);

#endif
