// Exits that skip the clean-up which their function does on its other paths. The evidence is that clean-up,
// so it also holds where the engine has lost sight of the allocation, or has never known it.
#ifndef PTRLINT_CHECKS_MEMORY_EARLY_EXITS_H
#define PTRLINT_CHECKS_MEMORY_EARLY_EXITS_H

#include "checks/memory/cleanups.h"
#include "checks/path_check.h"

typedef struct {
    Violation leak; // as the heap domain would have seen it
    Trace origin, source, leave, release;
    Branch branch;
    Keeping keeping;
} EarlyExit;

struct EarlyExits {
    VECTOR(const EarlyExit *) list;
};

// Returns one exit for each allocation that has any, unless the engine has seen that leak.
const EarlyExits *early_exits_of(const Checker *checker);

#endif
