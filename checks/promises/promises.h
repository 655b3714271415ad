// Finds where a body breaks its `pure`, `const`, `malloc` or `noreturn`. Unlike a proof, this takes code that
// cannot be seen to be correct.
#ifndef PTRLINT_CHECKS_PROMISES_PROMISES_H
#define PTRLINT_CHECKS_PROMISES_PROMISES_H

#include "analysis/facts/accesses.h"

typedef struct {
    Arena *arena;
    const Facts *facts;
    const Accesses *accesses;
    struct EffectList **effects; // by function, when first asked for
    const bool *may_end;         // by function, likewise: it may end the process, for all that can be seen
} Promises;

typedef struct {
    const char *effect; // such as "writes global 'count'"; null when there is no breach
    Location location;
    Witness witness;
    bool is_harmless; // at worst a message is lost
} Breach;

// Returns a write that callers can notice, or with `forbids_reads`, a read of memory that may change.
Breach promises_find_effect(Promises *promises, const Function *function, bool forbids_reads);

// Returns a result that something else points at too.
Breach promises_find_shared_result(Promises *promises, const Function *function);

// Returns a way out of the function.
Breach promises_find_return(Promises *promises, const Function *function);

#endif
