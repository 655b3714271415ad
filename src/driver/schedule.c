#include "driver/schedule.h"

#include "driver/deep_stack.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    FunctionId function;
    uint32_t round;
    uint32_t level;
    uint32_t size;
    uint32_t first_of_level; // it starts once this many have finished
} Job;

typedef struct {
    Engine *engine;
    const Accesses *accesses;
    Explorations *earlier;
    VECTOR(Job) jobs;
    Arena *arenas, *records; // by thread
    atomic_uint next_thread, next_job, finished, explored;
    pthread_mutex_t lock;
    pthread_cond_t has_level_finished;
} Schedule;

// Within a level the largest go first, so that the threads finish together.
static int compare_jobs(const void *left, const void *right)
{
    const Job *first = left;
    const Job *second = right;
    return compare_numbers(map_pair(first->level, ~first->size), map_pair(second->level, ~second->size));
}

// The summary of a large function says little, so it gets only the last round.
static uint32_t first_round(const Engine *engine, FunctionId id)
{
    bool is_large = engine->program->functions.items[id].ir->instructions.count > LARGE_FUNCTION;
    return is_large ? call_graph_rounds(&engine->graph, id) - 1 : 0;
}

static void plan(Arena *arena, Schedule *schedule)
{
    const Engine *engine = schedule->engine;
    for (FunctionId id = 0; id < engine->program->functions.count; id++)
        for (uint32_t round = first_round(engine, id); round < call_graph_rounds(&engine->graph, id); round++)
            vector_push(arena, &schedule->jobs,
                        (Job){id, round, engine->graph.levels[id] + round,
                              .size = engine->program->functions.items[id].ir->instructions.count});
    vector_sort(&schedule->jobs, compare_jobs);
    for (uint32_t index = 1; index < schedule->jobs.count; index++) {
        Job *job = &schedule->jobs.items[index];
        job->first_of_level = job[-1].level == job->level ? job[-1].first_of_level : index;
    }
}

static void wait_for(Schedule *schedule, uint32_t count)
{
    pthread_mutex_lock(&schedule->lock);
    while (schedule->finished < count)
        pthread_cond_wait(&schedule->has_level_finished, &schedule->lock);
    pthread_mutex_unlock(&schedule->lock);
}

static void finish(Schedule *schedule)
{
    uint32_t count = ++schedule->finished;
    if (count < schedule->jobs.count && schedule->jobs.items[count].first_of_level == count) {
        pthread_mutex_lock(&schedule->lock);
        pthread_cond_broadcast(&schedule->has_level_finished);
        pthread_mutex_unlock(&schedule->lock);
    }
}

// Returns whether it took an exploration.
static bool run_job(const Schedule *schedule, uint32_t thread, Accesses *accesses, const Job *job)
{
    Arena *arena = &schedule->arenas[thread];
    if (schedule->earlier)
        return explorations_run(schedule->earlier, arena, &schedule->records[thread], accesses, job->function,
                                job->round);
    engine_explore(schedule->engine, arena, accesses, job->function, job->round);
    return true;
}

static void *work(void *argument)
{
    Schedule *schedule = argument;
    uint32_t thread = schedule->next_thread++;
    Arena scratch = {0};
    Accesses *accesses = accesses_share(&scratch, schedule->accesses);
    for (uint32_t index = 0; (index = schedule->next_job++) < schedule->jobs.count;) {
        const Job *job = &schedule->jobs.items[index];
        if (schedule->finished < job->first_of_level)
            wait_for(schedule, job->first_of_level);
        schedule->explored += run_job(schedule, thread, accesses, job);
        finish(schedule);
    }
    arena_free(&scratch);
    return NULL;
}

uint32_t schedule_run(Engine *engine, const Accesses *accesses, Explorations *earlier, Arena *arenas,
                      uint32_t thread_count)
{
    Arena arena = {0};
    Schedule schedule = {engine,
                         accesses,
                         earlier,
                         .arenas = arenas,
                         .records = arena_array(&arena, Arena, thread_count),
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .has_level_finished = PTHREAD_COND_INITIALIZER};
    plan(&arena, &schedule);
    deep_stack_run_many(work, &schedule, thread_count);
    if (earlier)
        explorations_save(earlier);
    for (uint32_t thread = 0; thread < thread_count; thread++)
        arena_free(&schedule.records[thread]);
    arena_free(&arena);
    return schedule.explored;
}
