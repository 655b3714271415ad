// A line of source as HTML, coloured by its tokens.
#ifndef PTRLINT_REPORT_HTML_SOURCE_H
#define PTRLINT_REPORT_HTML_SOURCE_H

#include "report/outline.h"

// What is worked out once for each file that is shown.
typedef struct {
    SourceText text;
    Outline outline;
    const uint8_t *colors; // one for each byte
} HtmlSource;

// Ready to use once `texts` has an arena.
typedef struct {
    SourceTexts texts;
    NameMap index_of_path;
    VECTOR(const HtmlSource *) files;
} HtmlSources;

const HtmlSource *html_source_file(HtmlSources *sources, const char *path);

// Returns a line that exists, with the place `marked` highlighted if that starts on it. Of a very long line
// it returns only the part around that place.
const char *html_source_line(Arena *arena, HtmlSources *sources, uint32_t number, Location marked);

#endif
