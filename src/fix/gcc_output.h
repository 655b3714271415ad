// Reads what GCC prints. The text is read since its JSON and SARIF are each in only some versions.
#ifndef PTRLINT_FIX_GCC_OUTPUT_H
#define PTRLINT_FIX_GCC_OUTPUT_H

#include "frontend/survey.h"

// Returns the files in the rule that -M prints.
Strings gcc_output_files(Arena *arena, const char *rule);

// Appends the diagnostics, and their notes, as sights in the files that those below `root` stand for.
void gcc_output_diagnostics(Arena *arena, const char *messages, const char *root,
                            const EditedFiles *edited_files, Sights *sights);

#endif
