// The stored form of what the engine makes of a function. It names other functions and globals by their
// identities, and no place in a source, so it holds after an edit elsewhere.
#ifndef PTRLINT_CACHE_SUMMARIES_H
#define PTRLINT_CACHE_SUMMARIES_H

#include "analysis/facts/queries.h"
#include "cache/fingerprints.h"
#include "support/stream.h"

// A trace in a summary, which a caller's trace may have as its inner one.
typedef struct {
    const Trace *trace;
    uint64_t hash; // of all that a caller's exploration can tell of it
} SharedTrace;

typedef VECTOR(SharedTrace) SharedTraces;

// Reads or writes the record of one exploration.
typedef struct {
    Stream stream;
    Arena *scratch;
    const Engine *engine;
    const Fingerprints *fingerprints;
    FunctionId function;
    Map bodies;                           // the functions whose code the exploration has read; when writing
    VECTOR(const SharedTraces *) callees; // of each summary that it has asked for
    Map inner_callees, inner_indices;     // where those traces are, by address; when writing
    SharedTraces traces;                  // its own, so far
    uint64_t hash;                        // of what has been written, but for positions in a function
    bool has_stranger;       // something is named that this program lacks, or that has no identity
    bool has_loose_position; // a trace is in a function that is not among `bodies`, so it may go stale
} Codec;

// Lets the traces that follow refer to those of a callee's summary.
void summaries_add_callee(Codec *codec, const SharedTraces *traces);

// Each of these reads or writes, as the stream does.
void summaries_transfer_query(Codec *codec, Query *query);
void summaries_transfer_summary(Codec *codec, PathSummary *summary);
void summaries_transfer_outcome(Codec *codec, Outcome *outcome);

#endif
