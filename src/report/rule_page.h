// A rule's page from rules/, and the parts of it that stand alone.
#ifndef PTRLINT_REPORT_RULE_PAGE_H
#define PTRLINT_REPORT_RULE_PAGE_H

#include "report/finding.h"

typedef struct {
    const char *markdown;    // the whole page
    const char *summary;     // the first paragraph after the title, on one line
    const char *description; // the second likewise, or else the summary
} RulePage;

// Returns the page that is compiled in for a rule; without one, every part is the rule's name.
RulePage rule_page_find(Arena *arena, const Rule *rule);

#endif
