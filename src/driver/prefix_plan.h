// Lists the parses of headers that would pay for themselves, and which sources start from each.
#ifndef PTRLINT_DRIVER_PREFIX_PLAN_H
#define PTRLINT_DRIVER_PREFIX_PLAN_H

#include "driver/prefixes.h"

typedef VECTOR(const Source *) SourceList;

void prefix_plan_make(Prefixes *prefixes, const SourceList *sources, WorkerLimits limits);

#endif
