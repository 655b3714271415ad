// Finds the parameters that keep a function from returning, as in `if (is_fatal) exit(1);`.
#ifndef PTRLINT_ANALYSIS_FACTS_FATAL_FLAGS_H
#define PTRLINT_ANALYSIS_FACTS_FATAL_FLAGS_H

#include "analysis/facts/facts.h"

// Raises `returns_if_set` for each input, in a summary whose `may_return` is up to date. Returns whether any
// has changed.
bool fatal_flags_update(const Facts *facts, const Function *function, Summary *summary);

#endif
