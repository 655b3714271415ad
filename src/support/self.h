// Where the program itself is.
#ifndef PTRLINT_SUPPORT_SELF_H
#define PTRLINT_SUPPORT_SELF_H

#include "support/text.h"

// Where a bundle or a package has Clang's own headers, from the folder above the executable's.
#define SELF_CLANG_FOLDER "/libexec/ptrlint/clang"

// Returns the resolved folder of the executable, or null.
const char *self_folder(Arena *arena);

#endif
