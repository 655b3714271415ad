// Changes to the bytes of source files.
#ifndef PTRLINT_REPORT_EDIT_H
#define PTRLINT_REPORT_EDIT_H

#include "support/text.h"

// The order of what is inserted at one place.
typedef enum { RANK_DEFINITION, RANK_PRAGMA, RANK_STANDARD_ATTRIBUTE, RANK_ATTRIBUTE, RANK_TYPE } EditRank;

// Replaces bytes with `open`, `text` and `close`. Edits that differ only in `text` become one, with a list.
typedef struct {
    const char *path;
    uint32_t start, end;
    EditRank rank;
    const char *open, *text, *close;
} Edit;

typedef VECTOR(Edit) Edits;

// Returns the edits sorted by place, those of one place joined, and each with nothing but `text`.
Edits edits_merge(Arena *arena, const Edits *edits);

// Returns a file's text after those of the merged edits that are its own.
Text edits_apply(Arena *arena, const Edits *merged, const char *path, const Text *text);

// Returns where a byte of the edited text was before. What is new was where it has been put.
uint32_t edits_offset_before(const Edits *merged, const char *path, uint32_t offset);

#endif
