// The difference between two texts of a file, as a unified diff.
#ifndef PTRLINT_FIX_PATCH_H
#define PTRLINT_FIX_PATCH_H

#include "support/text.h"

#include <stdio.h>

// `name` is the file's path from where the patch is to be applied.
void patch_print(const char *name, const Text *before, const Text *after, FILE *output);

#endif
