// A hash for each part of the program that a check can read. It is the same in another run if the part is,
// whatever else has changed.
#ifndef PTRLINT_ANALYSIS_DIGESTS_H
#define PTRLINT_ANALYSIS_DIGESTS_H

#include "analysis/accesses.h"

typedef struct Digests Digests;

typedef VECTOR(uint64_t) Hashes;

// The parts that were read, and the places that were asked about and that nothing accesses.
typedef struct {
    Hashes present, absent;
} Evidence;

// Paths count from `root`.
const Digests *digests_make(Arena *arena, const Facts *facts, const Accesses *accesses, const char *root);

// Returns a hash of which routine it is, and not of what it does.
uint64_t digests_name(const Digests *digests, RoutineId routine);

Evidence digests_of_reads(Arena *arena, const Digests *digests, const Reads *reads);

// Whether all of that would be read alike today.
bool digests_confirm(const Digests *digests, const Evidence *evidence);

#endif
