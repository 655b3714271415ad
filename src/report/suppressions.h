// Comments that hide findings: the lead below, a list of rules in square brackets, and a reason.
#ifndef PTRLINT_REPORT_SUPPRESSIONS_H
#define PTRLINT_REPORT_SUPPRESSIONS_H

#include "report/finding.h"
#include "report/source_text.h"

#define SUPPRESSION_LEAD "ptrlint: ignore"

// One of the names in a comment.
typedef struct {
    const char *name; // "" in a comment that has no list
    Location location;
    uint32_t first_line, last_line;      // on which it hides findings
    uint32_t section_start, section_end; // the lines of the nearest #if, #else or #endif on each side, or 0
    bool is_used;
} Suppression;

typedef VECTOR(Suppression) SuppressionList;

// Ready to use once it has its texts.
typedef struct {
    SourceTexts *texts;
    NameMap index_of_path;
    VECTOR(SuppressionList) files;
} Suppressions;

SuppressionList suppressions_in(Suppressions *suppressions, const char *path);

// Whether a comment hides a finding; that comment is then used.
bool suppressions_hide(Suppressions *suppressions, const Finding *finding);

#endif
