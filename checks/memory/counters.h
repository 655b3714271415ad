// Reference counts that a program keeps by hand, in a member of its objects.
#ifndef PTRLINT_CHECKS_MEMORY_COUNTERS_H
#define PTRLINT_CHECKS_MEMORY_COUNTERS_H

#include "analysis/facts/facts.h"

// Whether one call takes a reference to its only argument, and another gives up such a reference.
bool counters_are_paired(const Facts *facts, const Function *function, ValueId retain, ValueId release);

#endif
