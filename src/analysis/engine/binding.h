// Gives the symbols of a callee's summary their values at the current call.
#ifndef PTRLINT_ANALYSIS_ENGINE_BINDING_H
#define PTRLINT_ANALYSIS_ENGINE_BINDING_H

#include "analysis/engine/store.h"

typedef struct {
    Path *path;
    const PathSummary *summary;
    bool only_peeks; // it leaves the path as it is, and so may find no value
    SVal *values;    // by symbol of the summary
} Binding;

// `room` is for a value for each symbol of the summary.
Binding binding_start(Path *path, const PathSummary *summary, bool only_peeks, SVal *room);

// Returns a copy for a copy of the path.
Binding binding_copy(const Binding *binding, Path *path, SVal *room);

// The result is SYM_ID_UNKNOWN for what would be read through null, or was not passed.
SVal binding_value(Binding *binding, SVal value);

// Returns the operand of the call that a symbol is the parameter for, or NONE.
uint32_t binding_operand(const Binding *binding, SymId id);

#endif
