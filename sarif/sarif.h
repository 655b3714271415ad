// Writes findings as a SARIF 2.1.0 log.
#ifndef PTRLINT_SARIF_SARIF_H
#define PTRLINT_SARIF_SARIF_H

#include "report/finding.h"

#include <stdio.h>

typedef struct {
    const char *version; // the tool's
    const char *root;    // resolved; paths below it become relative URIs
    const Rules *rules;  // those that ran
    const Findings *findings;
    const Problems *problems;
} SarifRun;

// Prints a log of one run, with each result on a line; returns false when memory runs out.
bool sarif_print(const SarifRun *run, FILE *output);

#endif
