// What a file needs at its top before it can hold one of Clang's own annotations.
#ifndef PTRLINT_FIX_PRELUDE_H
#define PTRLINT_FIX_PRELUDE_H

#include "fix/document.h"
#include "fix/marks.h"
#include "report/edit.h"

// Returns the name of ptrlint's own macro for a mark, which is empty for other compilers.
const char *prelude_macro(Mark mark);

// Adds the edit that defines that macro.
void prelude_define(Arena *arena, const Document *document, Mark mark, Edits *edits);

// Adds the edits that keep Clang from warning of a file's first nullability: that it is an extension, and
// that the file's other pointers lack it.
void prelude_allow_nullability(Arena *arena, const Document *document, Edits *edits);

#endif
