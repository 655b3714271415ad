// From all that the checks have found to what the settings, the comments and the baseline let through.
#ifndef PTRLINT_DRIVER_FILTER_H
#define PTRLINT_DRIVER_FILTER_H

#include "driver/driver.h"
#include "report/baseline.h"

typedef struct {
    Arena *arena;
    const DriverRequest *request;
    DriverResult *result;
    Baseline baseline;
} Filter;

// Set the first three. Reads the baseline, so that a mistake shows before the work is done.
// Returns it, or null.
const char *filter_start(Filter *filter);

// Filters the result's findings, and sets their levels. `texts` are the files that have been read already.
void filter_apply(const Filter *filter, const ProjectTexts *texts);

#endif
