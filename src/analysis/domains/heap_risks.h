// Judges, before a call, how likely it is to take an allocation over.
#ifndef PTRLINT_ANALYSIS_DOMAINS_HEAP_RISKS_H
#define PTRLINT_ANALYSIS_DOMAINS_HEAP_RISKS_H

#include "analysis/engine/path.h"

typedef enum {
    RISK_UNSET,     // the path did not own the allocation before
    RISK_OVERWRITE, // the callee ignores it, and may put a result in the only variable that holds it
    RISK_NONE,
    RISK_ON_FAILURE, // the callee frees it only when it fails, as a buffer that cannot grow does
    RISK_UNKNOWN,
    RISK_DENIED,      // the callee may store its argument, but its other callers take it not to
    RISK_AS_ARGUMENT, // it may store or free it
    RISK_LIKELY,      // and the variable then gets another value, so a later free of that proves nothing
} Risk;

// Returns the risk in the current call. Sets `place` to the cell at hand that owns the allocation, or to
// null.
Risk heap_risks_judge(const Path *path, const Attribute *allocation, const Cell **place);

// Whether a cell outside an allocation points into it.
bool heap_risks_is_holder(const Path *path, const Cell *cell, const Attribute *allocation);

// Whether a cell lies in a local variable or straight behind a parameter, and nothing has that on a list.
bool heap_risks_is_at_hand(const Path *path, const Cell *cell);

#endif
