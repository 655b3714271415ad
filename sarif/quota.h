// Chooses the results that fit in a log which GitHub accepts, the highest levels first.
#ifndef PTRLINT_SARIF_QUOTA_H
#define PTRLINT_SARIF_QUOTA_H

#include "sarif/objects.h"

// Returns a flag for each finding of the builder's report.
const bool *quota_choose(Arena *arena, SarifBuilder *builder);

#endif
