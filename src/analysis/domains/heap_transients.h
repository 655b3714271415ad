// Results that last only until a later call on their owner, as a column of a database's current row does.
#ifndef PTRLINT_ANALYSIS_DOMAINS_HEAP_TRANSIENTS_H
#define PTRLINT_ANALYSIS_DOMAINS_HEAP_TRANSIENTS_H

#include "analysis/engine/path.h"

// After a call of a library: frees the results that it invalidates, and marks its own if that is transient.
void heap_transients_update(Path *path);

#endif
