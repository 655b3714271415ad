// Prints findings for people, in the form that compilers use.
#ifndef PTRLINT_REPORT_TEXT_REPORT_H
#define PTRLINT_REPORT_TEXT_REPORT_H

#include "report/finding.h"

#include <stdio.h>

typedef struct {
    const char *directory; // paths below it are printed relative to it
    bool has_color;
    uint32_t most_suggestions; // of the findings that are notes; NONE shows all
} TextStyle;

// Prints each finding with its source line and its witness; returns how many suggestions it left out.
uint32_t text_report_print(const Findings *findings, const TextStyle *style, FILE *output);

#endif
