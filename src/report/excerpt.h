// Lays out a source line for a terminal, with a marker below the part that matters.
#ifndef PTRLINT_REPORT_EXCERPT_H
#define PTRLINT_REPORT_EXCERPT_H

#include "report/source_text.h"

typedef struct {
    Text line;       // harmless to print: tabs are expanded, and a very long line is cut
    uint32_t indent; // the screen columns before the marker
    Text marker;     // such as "^~~~"; empty when the location has no column
} Excerpt;

// Lays out the first line of a location that has an end, by the character widths of the thread's locale.
Excerpt excerpt_lay_out(Arena *arena, SourceLine line, Location location);

#endif
