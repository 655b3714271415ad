// Finds the installed Foundation and the Objective-C runtime's headers.
#ifndef PTRLINT_PROJECT_FOUNDATION_H
#define PTRLINT_PROJECT_FOUNDATION_H

#include "frontend/frontend.h"
#include "project/flags.h"

// Returns the folder that holds GNUstep's frameworks, or null.
const char *foundation_find_gnustep(Arena *arena);

// The search lists several folders, so it is made once, for the first source that needs it. Starts as zero.
typedef struct {
    bool is_searched;
    const char *gnustep;         // or null
    VECTOR(VirtualFile) runtime; // none if its headers are not installed
} Installation;

// Puts the headers at the end of the search path, behind any that the flags name.
void foundation_add_headers(Arena *arena, Installation *installation, Flags *flags, Compilation *compilation);

// Adds what GNUstep's own build system would define.
void foundation_add_defaults(Arena *arena, Flags *flags);

#endif
