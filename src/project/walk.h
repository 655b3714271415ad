// Lists the code below a folder, leaving out what is hidden or ignored by git.
#ifndef PTRLINT_PROJECT_WALK_H
#define PTRLINT_PROJECT_WALK_H

#include "support/text.h"

typedef struct {
    Strings files;      // sources of any language, and headers; a link to a file keeps its own name
    Strings links;      // to folders outside the walk, which are not followed
    Strings unreadable; // folders
} Listing;

// Appends what is below a resolved folder, in the order of the names.
void walk_folder(Arena *arena, const char *folder, Listing *listing);

#endif
