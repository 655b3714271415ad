// A job starts when those of its callees are done, and the one that heads the longest chain goes first. The
// engine may also read a summary that the call graph did not foresee, and then waits for that.
#include "driver/schedule.h"

#include "driver/deep_stack.h"
#include "driver/job_graph.h"

#include <pthread.h>
#include <stdatomic.h>

typedef enum { JOB_OPEN, JOB_STARTED, JOB_DONE } JobState;

typedef struct {
    Engine *engine;
    const Accesses *accesses;
    Explorations *earlier;
    JobGraph graph;
    Arena *arenas, *records; // by thread
    atomic_uint next_thread, explored;
    _Atomic uint8_t *states; // by job; it and the rest change only under the lock
    Indices ready;           // a heap, by height
    uint32_t left_count;     // of the jobs that are needed
    pthread_mutex_t lock;
    pthread_cond_t has_progressed;
} Schedule;

typedef struct {
    Schedule *schedule;
    uint32_t number;
    EngineThread engine;
} Thread;

static uint64_t height_at(const Schedule *schedule, uint32_t place)
{
    return schedule->graph.jobs.items[schedule->ready.items[place]].height;
}

static void push_ready(Schedule *schedule, uint32_t job)
{
    uint32_t *heap = schedule->ready.items;
    uint32_t place = schedule->ready.count++;
    for (; place && height_at(schedule, (place - 1) / 2) < schedule->graph.jobs.items[job].height;
         place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = job;
}

static uint32_t pop_ready(Schedule *schedule)
{
    uint32_t *heap = schedule->ready.items;
    uint32_t highest = heap[0];
    uint32_t last = --schedule->ready.count;
    uint32_t place = 0;
    for (uint32_t child = 1; child < last; place = child, child = 2 * child + 1) {
        child += child + 1 < last && height_at(schedule, child + 1) > height_at(schedule, child);
        if (height_at(schedule, child) <= height_at(schedule, last))
            break;
        heap[place] = heap[child];
    }
    heap[place] = heap[last];
    return highest;
}

// Returns whether it took an exploration.
static bool explore(const Thread *thread, const Job *job)
{
    const Schedule *schedule = thread->schedule;
    Arena *arena = &schedule->arenas[thread->number];
    if (schedule->earlier)
        return explorations_run(schedule->earlier, arena, &schedule->records[thread->number], &thread->engine,
                                job->function, job->round);
    engine_explore(schedule->engine, arena, &thread->engine, job->function, job->round);
    return true;
}

static void await(void *context, FunctionId function, uint32_t round);

static void await_callees(Thread *thread, const Job *job)
{
    const CallGraph *calls = &thread->schedule->engine->graph;
    await(thread, job->function, job->round - 1);
    vector_each (const FunctionId, callee, &calls->callees[job->function])
        await(thread, *callee,
              call_graph_last_round(calls, *callee, calls->levels[job->function] + job->round));
}

// Unless it has been started. The lock is held before and after.
static void run_job(Thread *thread, uint32_t index)
{
    Schedule *schedule = thread->schedule;
    const Job *job = &schedule->graph.jobs.items[index];
    if (schedule->states[index] != JOB_OPEN)
        return;
    schedule->states[index] = JOB_STARTED;
    bool is_early = job->awaited;
    pthread_mutex_unlock(&schedule->lock);
    if (is_early)
        await_callees(thread, job);
    schedule->explored += explore(thread, job);
    pthread_mutex_lock(&schedule->lock);
    schedule->states[index] = JOB_DONE;
    schedule->left_count -= job->is_needed;
    vector_each (const uint32_t, later, &job->waiting)
        if (!--schedule->graph.jobs.items[*later].awaited && schedule->graph.jobs.items[*later].is_needed)
            push_ready(schedule, *later);
    pthread_cond_broadcast(&schedule->has_progressed);
}

// A job reads only those of lower levels, so no two can wait for each other.
static void await(void *context, FunctionId function, uint32_t round)
{
    Thread *thread = context;
    Schedule *schedule = thread->schedule;
    uint32_t index = job_graph_find(&schedule->graph, function, round);
    if (index == NONE || schedule->states[index] == JOB_DONE)
        return;
    pthread_mutex_lock(&schedule->lock);
    run_job(thread, index);
    while (schedule->states[index] != JOB_DONE)
        pthread_cond_wait(&schedule->has_progressed, &schedule->lock);
    pthread_mutex_unlock(&schedule->lock);
}

static void *work(void *argument)
{
    Schedule *schedule = argument;
    Arena scratch = {0};
    Thread thread = {
        schedule, schedule->next_thread++, {accesses_share(&scratch, schedule->accesses), await, &thread}};
    pthread_mutex_lock(&schedule->lock);
    while (schedule->left_count) {
        if (schedule->ready.count)
            run_job(&thread, pop_ready(schedule));
        else
            pthread_cond_wait(&schedule->has_progressed, &schedule->lock);
    }
    pthread_mutex_unlock(&schedule->lock);
    arena_free(&scratch);
    return NULL;
}

uint32_t schedule_run(Engine *engine, const Accesses *accesses, Explorations *earlier, Shard shard,
                      Arena *arenas, uint32_t thread_count)
{
    Arena arena = {0};
    JobGraph graph = job_graph_build(&arena, &engine->graph, shard);
    Schedule schedule = {engine,
                         accesses,
                         earlier,
                         graph,
                         arenas,
                         .records = arena_array(&arena, Arena, thread_count),
                         .states = arena_array(&arena, _Atomic uint8_t, graph.jobs.count),
                         .ready = {.items = arena_array(&arena, uint32_t, graph.jobs.count)},
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .has_progressed = PTHREAD_COND_INITIALIZER};
    for (uint32_t job = 0; job < graph.jobs.count; job++) {
        schedule.left_count += graph.jobs.items[job].is_needed;
        if (graph.jobs.items[job].is_needed && !graph.jobs.items[job].awaited)
            push_ready(&schedule, job);
    }
    deep_stack_run_many(work, &schedule, thread_count);
    for (uint32_t unit = 0; earlier && unit < engine->program->unit_count; unit++)
        if (shard_has(shard, unit))
            explorations_save(earlier, unit);
    for (uint32_t thread = 0; thread < thread_count; thread++)
        arena_free(&schedule.records[thread]);
    arena_free(&arena);
    return schedule.explored;
}
