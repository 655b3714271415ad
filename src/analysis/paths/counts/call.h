// A call without a model, and the choice between walking its callee and following its declaration.
#ifndef PTRLINT_ANALYSIS_PATHS_COUNTS_CALL_H
#define PTRLINT_ANALYSIS_PATHS_COUNTS_CALL_H

#include "analysis/paths/counts/counts.h"

enum { WAYS_TELLING = (WAYS_ESCAPED | WAY_COUNTED) & ~WAY_HIDDEN };

typedef struct {
    Walk *walk;
    const Callee *callee;
    const Value *arguments;
    uint32_t count;
    RoutineId target; // if there is exactly one; or NONE
    bool needs_walk;  // without one, the object's count is unknown afterwards
    bool merits_walk; // without one, the declaration will do
} Call;

// weighing.c
// Sets `needs_walk` and `merits_walk`.
void call_weigh(Call *call);
bool call_may_be_walked(const Call *call);
// Returns the ways in which one of the callee's bodies lets an input out.
uint32_t call_ways(const Call *call, RoutineId body, uint32_t input);
bool call_is_receiver(const Walk *walk, uint32_t operand);
Handling call_handling(const Walk *walk, uint32_t operand);
// Whether other bodies than the known ones may run, all of which are held to one declaration.
bool call_follows_declaration(const Call *call, Handling handling);

#endif
