// Writes findings as a SARIF 2.1.0 log.
#ifndef PTRLINT_SARIF_SARIF_H
#define PTRLINT_SARIF_SARIF_H

#include "report/report.h"

// Prints a log of one run, with each result on a line. Returns a sentence for each of GitHub's limits that
// costs some results.
Strings sarif_print(Arena *arena, const Report *report, FILE *output);

#endif
