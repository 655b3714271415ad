// The libraries whose models are loaded only for a program that uses them, and how that is known.
#ifndef PTRLINT_MODELS_LIBRARIES_H
#define PTRLINT_MODELS_LIBRARIES_H

#include "ir/unit.h"

typedef struct {
    const char *name; // of its files in rules/optional
    // Whoever uses the library includes one of these. Each list ends with a null.
    const char *headers[3];
    // Names that are its own even without a header, as in preprocessed code.
    const char *prefixes[12];
    // It is compiled with the program as a rule, and its bodies do not show that tasks run.
    bool is_kernel;
    // It ends the process when memory runs out, so a null result has some other reason.
    bool aborts_on_shortage;
} Library;

// Ends with one that has no name.
extern const Library libraries[];

// Returns the library's header among the files that a unit has read, or null.
const SourceFile *libraries_find_header(const Library *library, const Unit *unit);

bool libraries_has_prefix(const Library *library, const char *name);

bool libraries_has_header(const Library *library, const char *path);

#endif
