#include "driver/checking.h"

#include "driver/deep_stack.h"
#include "driver/schedule.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

// The proofs and the exploration share nothing but the facts, so these two halves can run at once.
typedef struct {
    const CheckRequest *request;
    Arena scratch;
    CheckJob proofs, rest;
    Arena *summaries; // by thread
    Findings *findings;
    uint32_t explored;
    atomic_uint next_half;
    pthread_mutex_t solving;
} Checking;

// The half that needs the facts first works them out.
static void await_facts(Checking *checking)
{
    const CheckRequest *request = checking->request;
    pthread_mutex_lock(&checking->solving);
    if (!request->facts->summaries)
        analysis_solve(checking->findings->arena, request->facts, request->memos);
    pthread_mutex_unlock(&checking->solving);
}

static void prove(Checking *checking)
{
    CheckJob *job = &checking->proofs;
    Arena arena = {0};
    job->proved = analysis_prove(&arena, job->facts);
    await_facts(checking);
    checks_run(job, checking->findings);
    arena_free(&arena);
}

static void explore(Checking *checking)
{
    const CheckRequest *request = checking->request;
    CheckJob *job = &checking->rest;
    await_facts(checking);
    job->accesses = accesses_index(&checking->scratch, job->facts);
    job->owners = owners_start(&checking->scratch, job->facts, job->accesses);
    Engine *engine = checks_start_engine(&checking->scratch, job->owners, job->is_selected);
    if (!engine)
        return;
    Arena stored = {0};
    Explorations *earlier =
        request->cache->folder ? explorations_load(&stored, engine, request->cache, request->root) : NULL;
    checking->explored = schedule_run(engine, job->accesses, earlier, request->shard, checking->summaries,
                                      request->thread_count);
    job->engine = engine;
    arena_free(&stored);
}

static void *run_halves(void *argument)
{
    Checking *checking = argument;
    for (uint32_t half = 0; (half = checking->next_half++) < 2;)
        (half ? explore : prove)(checking);
    return NULL;
}

static CheckJob select_rules(Arena *arena, const Facts *facts, const bool *is_run, bool are_proved)
{
    bool *is_selected = arena_array(arena, bool, checks_rule_count());
    for (uint32_t index = 0; index < checks_rule_count(); index++)
        is_selected[index] = is_run[index] && checks_is_proved(index) == are_proved;
    return (CheckJob){facts, .is_selected = is_selected};
}

static void start(Checking *checking, const CheckRequest *request, Findings *findings)
{
    *checking = (Checking){request, .findings = findings, .solving = PTHREAD_MUTEX_INITIALIZER};
    checking->proofs = select_rules(&checking->scratch, request->facts, request->is_run, true);
    checking->rest = select_rules(&checking->scratch, request->facts, request->is_run, false);
    checking->summaries = arena_array(&checking->scratch, Arena, request->thread_count);
}

static CheckCounts finish(Arena *arena, Checking *checking)
{
    CheckCounts counts = checks_count(arena, &checking->rest);
    counts.explorations = checking->explored;
    findings_sort_steps(&counts.limits_hit);
    for (uint32_t index = 0; index < checking->request->thread_count; index++)
        arena_free(&checking->summaries[index]);
    arena_free(&checking->scratch);
    return counts;
}

Results checking_run(Arena *arena, const CheckRequest *request)
{
    Results results = {.findings = {.arena = arena}};
    Checking checking;
    start(&checking, request, &results.findings);
    if (!memchr(checking.proofs.is_selected, true, checks_rule_count()))
        explore(&checking);
    else if (request->thread_count > 1)
        deep_stack_run_many(run_halves, &checking, 2);
    else
        run_halves(&checking);
    checks_run(&checking.rest, &results.findings);
    results.counts = finish(arena, &checking);
    findings_sort(&results.findings);
    return results;
}

CheckCounts checking_explore(Arena *arena, const CheckRequest *request)
{
    Findings none = {.arena = arena};
    Checking checking;
    start(&checking, request, &none);
    explore(&checking);
    return finish(arena, &checking);
}
