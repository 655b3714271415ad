// The text of the files that findings point into, read once and split into lines as Clang splits them.
#ifndef PTRLINT_REPORT_SOURCE_TEXT_H
#define PTRLINT_REPORT_SOURCE_TEXT_H

#include "ir/witness.h"
#include "support/map.h"
#include "support/overlay.h"

typedef struct {
    Text contents;
    bool is_readable;
    Indices line_starts; // none when it is not
} SourceText;

// Ready to use once it has an arena.
typedef struct {
    Arena *arena;
    EditedFiles edited_files;
    NameMap index_of_path;
    VECTOR(SourceText) files;
} SourceTexts;

// A line without its ending.
typedef struct {
    const char *bytes; // null when the file cannot be read or has no such line
    uint32_t size;
    uint32_t start; // past a byte order mark, which counts in Clang's columns but in nobody else's
} SourceLine;

// Gives the text of a file that has been read already.
void source_text_add(SourceTexts *texts, const char *path, Text contents);

// Returns a file's bytes, and spares the search for its lines.
Text source_text_contents(SourceTexts *texts, const char *path);

// Returns a file's text, which is valid until another file is asked for.
const SourceText *source_text_file(SourceTexts *texts, const char *path);

// Returns a line, counted from 1.
SourceLine source_text_line(SourceTexts *texts, const char *path, uint32_t number);

// Returns where a column lies in the bytes of a line, or the nearest end when it lies outside.
uint32_t source_text_offset(SourceLine line, uint32_t column);

// Gives a location that has a column, but no end beyond it, the end of the token that starts there.
Location source_text_complete(SourceTexts *texts, Location location);

// Returns the number of the line that holds an offset; 0 if the file cannot be read.
uint32_t source_text_line_at(const SourceText *text, uint32_t offset);

// Returns the place of some bytes of a file.
Location source_text_locate(SourceTexts *texts, const char *path, uint32_t start, uint32_t end);

// Returns the start of a location's line, printable and with single spaces, to know a finding by when it
// moves.
const char *source_text_code(Arena *arena, SourceTexts *texts, Location location);

// Turns a column of bytes into one of UTF-16 code units. Where there is no text to read, a byte is one unit.
uint32_t source_text_utf16_column(SourceTexts *texts, const char *path, uint32_t number, uint32_t column);

#endif
