// Where the program itself is.
#ifndef PTRLINT_SUPPORT_SELF_H
#define PTRLINT_SUPPORT_SELF_H

#include "support/text.h"

// Returns the resolved folder of the executable, or null.
const char *self_folder(Arena *arena);

#endif
