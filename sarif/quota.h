// Chooses the results that fit in a log which GitHub accepts, the highest levels first.
#ifndef PTRLINT_SARIF_QUOTA_H
#define PTRLINT_SARIF_QUOTA_H

#include "sarif/objects.h"

// Returns a flag for each finding of the builder's report.
const bool *quota_choose(Arena *arena, SarifBuilder *builder);

// Returns a sentence on the results that were not chosen, and one on those that GitHub would not keep.
Strings quota_warnings(Arena *arena, const Findings *findings, const bool *is_kept);

#endif
