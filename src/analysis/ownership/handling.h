// What a call does with an object that it is given, going by the bodies that it may run.
#ifndef PTRLINT_ANALYSIS_OWNERSHIP_HANDLING_H
#define PTRLINT_ANALYSIS_OWNERSHIP_HANDLING_H

#include "analysis/facts/conventions.h"

// Returns the most that any body does, or else what the declaration says. For a call that has no model.
Handling handling_by_bodies(const Facts *facts, const Function *function, ValueId call, uint32_t operand);

#endif
