// Where each function or declaration of a file starts and ends, from its brackets alone.
#ifndef PTRLINT_REPORT_OUTLINE_H
#define PTRLINT_REPORT_OUTLINE_H

#include "report/source_text.h"

typedef struct {
    uint32_t first_line, last_line;
} Construct;

typedef VECTOR(Construct) Outline;

Outline outline_of(Arena *arena, const SourceText *text);

// Returns the construct that has a line, or else just that line.
Construct outline_at(const Outline *outline, uint32_t line);

#endif
