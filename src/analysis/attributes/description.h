// All that is proved of a routine, under LLVM's names.
#ifndef PTRLINT_ANALYSIS_ATTRIBUTES_DESCRIPTION_H
#define PTRLINT_ANALYSIS_ATTRIBUTES_DESCRIPTION_H

#include "analysis/attributes/attributes.h"
#include "support/json.h"

// Returns a routine's line of --dump=summaries.
cJSON *description_of(const Inference *inference, const Routine *routine);

#endif
