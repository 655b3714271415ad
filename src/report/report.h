// All that any format may print of a run.
#ifndef PTRLINT_REPORT_REPORT_H
#define PTRLINT_REPORT_REPORT_H

#include "report/finding.h"
#include "report/skips.h"

#include <stdio.h>

typedef struct {
    const char *version;    // the tool's
    const char *directory;  // the current one
    const char *repository; // what the paths for a forge start from
    Rules rules;            // those that were selected
    const Findings *findings;
    Problems problems;
    Skips skips;
    Witness limits_hit; // a step for each function that was explored only in part
} Report;

// Each of these formats is in the file of its name.
void report_html(const Report *report, FILE *output);
void report_json(const Report *report, FILE *output);
void report_gitlab(const Report *report, FILE *output);
void report_github(const Report *report, FILE *output);
void report_xcode(const Report *report, FILE *output);

#endif
