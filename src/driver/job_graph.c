#include "driver/job_graph.h"

static uint32_t size_of(const CallGraph *calls, FunctionId function)
{
    return facts_function(calls->facts, function)->ir->instructions.count;
}

static void add_wait(Arena *arena, JobGraph *graph, uint32_t job, uint32_t awaited)
{
    Indices *waiting = awaited == NONE ? NULL : &graph->jobs.items[awaited].waiting;
    if (!waiting || (waiting->count && vector_last(waiting) == job))
        return;
    vector_push(arena, waiting, job);
    graph->jobs.items[job].awaited++;
}

// The summary of a large function says little, so it gets only the last round. Rounds go in order, since the
// outcome of the last stands.
static void add_job(Arena *arena, JobGraph *graph, const CallGraph *calls, FunctionId function,
                    uint32_t round)
{
    if (size_of(calls, function) > LARGE_FUNCTION && round + 1 < call_graph_rounds(calls, function))
        return;
    uint32_t job = vector_push(arena, &graph->jobs, (Job){function, .round = round});
    graph->by_round[(size_t)function * RECURSION_ROUNDS + round] = job;
    add_wait(arena, graph, job, job_graph_find(graph, function, round - 1));
    vector_each (const FunctionId, callee, &calls->callees[function]) {
        uint32_t last = call_graph_last_round(calls, *callee, calls->levels[function] + round);
        add_wait(arena, graph, job, job_graph_find(graph, *callee, last));
    }
}

// A longer function also has more on each path, so its cost grows faster than its size.
static uint64_t cost_of(const CallGraph *calls, FunctionId function)
{
    uint64_t size = size_of(calls, function);
    return size * (LARGE_FUNCTION + size);
}

static void measure_heights(JobGraph *graph, const CallGraph *calls)
{
    for (uint32_t index = graph->jobs.count; index-- > 0;) {
        Job *job = &graph->jobs.items[index];
        vector_each (const uint32_t, later, &job->waiting)
            if (graph->jobs.items[*later].height > job->height)
                job->height = graph->jobs.items[*later].height;
        job->height += cost_of(calls, job->function);
    }
}

static void mark_needed(JobGraph *graph, const Program *program, Shard shard)
{
    for (uint32_t index = graph->jobs.count; index-- > 0;) {
        Job *job = &graph->jobs.items[index];
        job->is_needed =
            shard_has(shard, (size_t)(program->functions.items[job->function].unit - program->units));
        vector_each (const uint32_t, later, &job->waiting)
            job->is_needed |= graph->jobs.items[*later].is_needed;
    }
}

// The SCCs are numbered callees first, so each job comes after those that it waits for.
JobGraph job_graph_build(Arena *arena, const CallGraph *calls, Shard shard)
{
    JobGraph graph = {
        .by_round = vector_of_none(arena, (size_t)calls->facts->program.functions.count * RECURSION_ROUNDS)};
    vector_each (const Indices, members, &calls->sccs.members)
        for (uint32_t round = 0; round < call_graph_rounds(calls, members->items[0]); round++)
            vector_each (const FunctionId, member, members)
                add_job(arena, &graph, calls, *member, round);
    measure_heights(&graph, calls);
    mark_needed(&graph, &calls->facts->program, shard);
    return graph;
}
