// Finds where text that no unit compiles names a function, since that text must still build after a fix.
#ifndef PTRLINT_FIX_HIDDEN_H
#define PTRLINT_FIX_HIDDEN_H

#include "fix/atlas.h"

// Fills in `hidden` for the subjects that a document names. All units must have been added.
void hidden_scan(const Atlas *atlas, Document *document);

#endif
