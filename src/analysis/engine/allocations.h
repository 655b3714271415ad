// The part of a model that hands out memory, streams and descriptors, or takes them back.
#ifndef PTRLINT_ANALYSIS_ENGINE_ALLOCATIONS_H
#define PTRLINT_ANALYSIS_ENGINE_ALLOCATIONS_H

#include "analysis/engine/path.h"

// Returns a new block of memory or a descriptor, of which the domains have been told.
SVal allocations_make(Path *path, Allocator allocator, bool is_pointer, bool may_fail, uint32_t operand);

// Returns a result that lies in the library's own memory.
SVal allocations_make_static(Path *path, const Model *model);

// For the path on which the current call succeeds, and for that on which it has the result of a failure.
void allocations_succeed(Path *path, const Model *model);
void allocations_fail(Path *path, const Model *model);

// Gives back what the call frees or closes. Returns whether the path goes on.
bool allocations_free(Path *path, const Model *model);

#endif
