// The stored form of what the engine makes of a function. It names other functions and globals by their
// identities, and no place in a source, so the same summary has the same bytes after an edit elsewhere.
#ifndef PTRLINT_CACHE_SUMMARIES_H
#define PTRLINT_CACHE_SUMMARIES_H

#include "analysis/facts/queries.h"
#include "cache/fingerprints.h"
#include "support/stream.h"

#include <pthread.h>

// The traces that have been read or written so far. One that leads into a callee is stored as a hash of the
// callee's, so that a deep chain of calls costs no more.
typedef struct {
    pthread_mutex_t lock;
    Arena arena;
    VECTOR(const Trace *) traces;
    VECTOR(uint64_t) hashes;
    Map by_address, by_hash;
} TraceTable;

typedef struct {
    Stream stream;
    const Engine *engine;
    const Fingerprints *fingerprints;
    TraceTable *table; // which threads share
    bool has_stranger; // something is named that this program lacks, or that has no identity
} Codec;

// Each of these reads or writes, as the stream does.
void summaries_transfer_query(Codec *codec, Query *query);
void summaries_transfer_summary(Codec *codec, PathSummary *summary);
void summaries_transfer_outcome(Codec *codec, Outcome *outcome);

#endif
