// Proofs that a pointer must not be null.
#ifndef PTRLINT_ANALYSIS_DEREFERENCES_H
#define PTRLINT_ANALYSIS_DEREFERENCES_H

#include "analysis/facts.h"

// Whether an instruction is undefined behaviour when the pointer is null.
bool dereferences_at(const Facts *facts, const Routine *routine, ValueId instruction, ValueId pointer);

// Whether every path dereferences a parameter's value before it does anything that may not return.
bool dereferences_always(const Facts *facts, const Routine *routine, ValueId parameter);

#endif
