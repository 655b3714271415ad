// A finding's path as HTML: each function that it passes through, with the steps under their lines.
#ifndef PTRLINT_REPORT_HTML_PATH_H
#define PTRLINT_REPORT_HTML_PATH_H

#include "report/finding.h"
#include "report/html_source.h"

#include <stdio.h>

typedef struct {
    const char *directory; // what the paths start from
    HtmlSources sources;
    Arena scratch; // lives for one finding
    FILE *output;
} HtmlPrinter;

// Returns "PATH:LINE", escaped.
const char *html_place(HtmlPrinter *printer, Location location);

// `id` tells the finding's anchors from those of the others.
void html_path_print(HtmlPrinter *printer, const Finding *finding, uint32_t id);

#endif
