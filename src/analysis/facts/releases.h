// A function that frees a pointer after it has passed it to some callee shows that the callee only borrows
// it.
#ifndef PTRLINT_ANALYSIS_FACTS_RELEASES_H
#define PTRLINT_ANALYSIS_FACTS_RELEASES_H

#include "analysis/facts/takers.h"

// A pointer in a variable: the value itself, or with `is_slot`, what lies `offset` bytes into that slot.
typedef struct {
    ValueId value;
    bool is_slot;
    int64_t offset;
} Variable;

#define ANY_OFFSET INT64_MAX

// Whether a function frees what a variable holds, anywhere.
bool releases_exist(const Facts *facts, const Function *function, Variable variable);

// Whether it may go on to free what a variable holds, when a call has not failed.
bool releases_follow(const Facts *facts, const Function *function, ValueId call, Variable variable);

#endif
