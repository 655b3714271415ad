// What some checks have found, and what they read to find it.
#ifndef PTRLINT_CACHE_RESULTS_H
#define PTRLINT_CACHE_RESULTS_H

#include "analysis/digests.h"
#include "checks/checks.h"
#include "support/stream.h"

typedef struct {
    Evidence evidence;
    CheckCounts counts;
    Findings findings;
} Results;

// Returns false when what is read is not whole.
bool results_transfer(Stream *stream, Results *results);

#endif
