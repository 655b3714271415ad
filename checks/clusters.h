// Many warnings of one rule that have something in common. The first stands for all, and the others are
// notes.
#ifndef PTRLINT_CHECKS_CLUSTERS_H
#define PTRLINT_CHECKS_CLUSTERS_H

#include "analysis/engine/domain.h"
#include "report/finding.h"

typedef struct {
    uint64_t (*key_of)(const Violation *);
    uint32_t fewest; // warnings with one key that make a cluster
} Clustering;

extern const Clustering clusters_of_leaks, clusters_of_escapes;

typedef struct {
    Arena *arena;
    Findings *findings;
    const Clustering *rule; // or null
    Map by_key;
    VECTOR(Indices) groups; // of findings
} Clusters;

// Takes note of the finding that has just been added for a violation.
void clusters_add_last(Clusters *clusters, const Violation *violation);

// Makes notes of all but the first in each cluster.
void clusters_thin_out(const Clusters *clusters);

#endif
