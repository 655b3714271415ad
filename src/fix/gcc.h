// Asks the gcc or g++ on the PATH what it says of edited text. A database's own compiler is never run.
#ifndef PTRLINT_FIX_GCC_H
#define PTRLINT_FIX_GCC_H

#include "fix/build.h"
#include "report/edit.h"

typedef struct {
    const Build *build;
    EditedFiles edited_files;
    const Edits *edits;  // unless null, a build that reads none of their files is passed over
    bool generates_code; // the warnings of uninitialised memory, and some of nulls, come from the optimiser
    const char *folder;  // to create, for the copies
} GccRequest;

// Appends the diagnostics to a reply as a survey does. Call it in a worker process.
void gcc_check(Arena *arena, const GccRequest *request, Text *reply);

#endif
