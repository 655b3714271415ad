// Which faults around a free are worth a warning. Flags in memory often say what has been freed or who owns
// it, in ways that the engine cannot relate to each other.
#ifndef PTRLINT_CHECKS_MEMORY_FREE_EVIDENCE_H
#define PTRLINT_CHECKS_MEMORY_FREE_EVIDENCE_H

#include "checks/path_check.h"

// For a use after a free, or a second free.
bool dangling_is_credible(const Checker *checker, const Violation *violation);

bool invalid_free_is_credible(const Violation *violation);

// For a block that is freed while something still points at it.
bool holder_is_credible(const Checker *checker, const Violation *violation);

#endif
