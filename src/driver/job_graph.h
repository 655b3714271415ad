// The explorations of a program, and which wait for which.
#ifndef PTRLINT_DRIVER_JOB_GRAPH_H
#define PTRLINT_DRIVER_JOB_GRAPH_H

#include "analysis/engine/call_graph.h"
#include "driver/shard.h"

// One round of one function.
typedef struct {
    FunctionId function;
    uint32_t round;
    uint32_t awaited; // how many jobs it waits for
    bool is_needed;   // its function is the shard's, or a job that is needed waits for it
    uint64_t height;  // the cost of the longest chain of jobs that starts with it
    Indices waiting;  // the jobs that wait for it
} Job;

typedef struct {
    VECTOR(Job) jobs;
    uint32_t *by_round; // by function and round; NONE for a round that is left out
} JobGraph;

JobGraph job_graph_build(Arena *arena, const CallGraph *calls, Shard shard);

// Returns NONE if there is no such job.
static inline uint32_t job_graph_find(const JobGraph *graph, FunctionId function, uint32_t round)
{
    return round == NONE ? NONE : graph->by_round[(size_t)function * RECURSION_ROUNDS + round];
}

#endif
