// Turns physical places in files into the spans that users are shown, which follow #line.
#ifndef PTRLINT_FRONTEND_POSITIONS_H
#define PTRLINT_FRONTEND_POSITIONS_H

#include "ir/builder.h"
#include "support/path.h"

// From `physical_line` on, the lines of a file count from `line` of `file`.
typedef struct {
    uint32_t physical_line;
    uint32_t file;
    uint32_t line;
} LineDirective;

typedef VECTOR(LineDirective) LineDirectives;

typedef struct {
    Builder *builder;
    const char *directory;    // where relative names start
    Resolutions *resolutions; // or null
    NameMap files;
    VECTOR(LineDirectives) directives; // by file
    Strings named_paths;               // where the files that those name were looked for
    NameMap is_named;
} Positions;

// Takes in the files that the unit has already.
void positions_adopt_files(Positions *positions);

// Returns the index of a file in the unit. Its first mention says whether it is a system header.
uint32_t positions_file(Positions *positions, const char *name, bool is_system);
uint32_t positions_resolved_file(Positions *positions, const char *path, bool is_system);

// Notes a #line, in the order of its file. One that names no other file that exists restores physical lines.
void positions_add_directive(Positions *positions, uint32_t file, uint32_t physical_line, const char *name,
                             uint32_t line, bool is_system);

SpanId positions_span(Positions *positions, Span physical);

#endif
