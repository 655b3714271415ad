// A unit's entry has a record for each exploration of its functions: the queries, hashes of their answers,
// the summary and the outcome. A callee's summary answers with its hash, so an edit that leaves that alone
// goes no further up.
#include "cache/explorations.h"

#include "analysis/ownership/answers.h"
#include "cache/summaries.h"

typedef struct {
    Text bytes;       // none if it cannot be kept
    uint64_t summary; // a hash; 0 if it has none, so that no caller's record can be kept either
    SharedTraces traces;
    bool is_new;
} Record;

struct Explorations {
    Engine *engine;
    Cache *cache;
    Fingerprints fingerprints;

    Record *records; // by function and round
    bool *has_lost;  // by unit: its entry has a function that it no longer has
};

static Record *record_of(const Explorations *explorations, FunctionId function, uint32_t round)
{
    return &explorations->records[(size_t)function * RECURSION_ROUNDS + round];
}

// It is the same after an edit, since most of the records still hold then.
static uint64_t entry_key(const Explorations *explorations, const Unit *unit)
{
    const Fingerprints *fingerprints = &explorations->fingerprints;
    return map_mix(map_mix_string(fingerprints->environment, "explorations"),
                   fingerprints->units.list.items[unit - explorations->engine->program->units]);
}

static void transfer_records(Stream *stream, uint64_t *identity, Text *rounds)
{
    stream_bytes(stream, identity, sizeof *identity);
    for (uint32_t round = 0; round < RECURSION_ROUNDS; round++)
        STREAM_ITEMS(stream, &rounds[round]);
}

// Returns whether the program has all of its functions.
static bool read_entry(Explorations *explorations, Stream *stream)
{
    bool has_all = true;
    while (stream->position < stream->input.count && !stream->is_cut_short) {
        uint64_t identity = 0;
        Text rounds[RECURSION_ROUNDS] = {0};
        transfer_records(stream, &identity, rounds);
        FunctionId id = map_get(&explorations->fingerprints.functions.indices, identity);
        for (uint32_t round = 0; id != NONE && round < RECURSION_ROUNDS; round++)
            record_of(explorations, id, round)->bytes = rounds[round];
        has_all &= id != NONE;
    }
    return has_all;
}

Explorations *explorations_load(Arena *arena, Engine *engine, Cache *cache, const char *root)
{
    const Program *program = engine->program;
    Explorations *explorations = arena_new(arena, Explorations);
    *explorations =
        (Explorations){engine, cache, fingerprints_take(arena, engine, root),
                       arena_array(arena, Record, (size_t)program->functions.count * RECURSION_ROUNDS),
                       arena_array(arena, bool, program->unit_count)};
    for (const Unit *unit = program->units; unit < program->units + program->unit_count; unit++) {
        Stream stream = {.arena = arena};
        if (unit->functions.count && cache_get(arena, cache, entry_key(explorations, unit), &stream.input))
            explorations->has_lost[unit - program->units] = !read_entry(explorations, &stream);
    }
    return explorations;
}

static uint64_t hash_points(const Explorations *explorations, const Accesses *accesses, const Query *query)
{
    uint64_t hash = 1;
    Points points = accesses_points(accesses, (AccessKind)query->access, query->key);
    vector_each (const Point, point, &points) {
        if (!explorations->fingerprints.bodies[point->function])
            return 0;
        hash = hash_add(hash_add(hash, explorations->fingerprints.bodies[point->function]), point->value) | 1;
    }
    return hash;
}

// One exploration, on one thread.
typedef struct {
    Explorations *explorations;
    Arena *arena, *records; // for the summary, and for its record
    const EngineThread *thread;
    FunctionId function;
    uint32_t round;
    Codec codec;
} Job;

static uint64_t add_summary(Job *job, FunctionId callee)
{
    const Engine *engine = job->explorations->engine;
    uint32_t round =
        call_graph_last_round(&engine->graph, callee, engine->graph.levels[job->function] + job->round);
    if (round != NONE)
        job->thread->await(job->thread->context, callee, round);
    if (round == NONE || !engine->summaries[round][callee])
        return 1;
    const Record *record = record_of(job->explorations, callee, round);
    summaries_add_callee(&job->codec, &record->traces);
    return record->summary;
}

// Returns a hash of today's answer, or 0 if there is no telling.
static uint64_t answer(Job *job, const Query *query)
{
    const Explorations *explorations = job->explorations;
    switch ((QueryKind)query->kind) {
    case QUERY_BODY:
        return explorations->fingerprints.bodies[query->subject];
    case QUERY_SUMMARY:
        return add_summary(job, query->subject);
    case QUERY_ENTITY:
        return explorations->fingerprints.definitions[query->subject] | 1;
    case QUERY_POINTS:
        return hash_points(explorations, job->thread->accesses, query);
    case QUERY_REACH:
        return 1U + accesses_may_without(job->thread->accesses, query->subject, (AccessKind)query->access,
                                         query->key, query->left_out);
    case QUERY_FIELD:
    case QUERY_USE:
    case QUERY_CHANGE:
    case QUERY_HANDLING:
    case QUERY_BARE:
    case QUERY_POOL:
    case QUERY_INPUT:
    case QUERY_RESULT:
        return 1U + answers_find(explorations->engine->owners, query);
    }
    return 0;
}

// Returns whether the queries all have an answer, and if they are read, the same as before.
static bool transfer_queries(Job *job, QueryList queries)
{
    Codec *codec = &job->codec;
    uint64_t answers = 0;
    bool has_answers = true;
    stream_number(&codec->stream, &queries.count, sizeof queries.count);
    for (uint32_t index = 0; index < queries.count && !codec->stream.is_cut_short; index++) {
        Query query = queries.items ? queries.items[index] : (Query){0};
        summaries_transfer_query(codec, &query);
        uint64_t hash = codec->has_stranger ? 0 : answer(job, &query);
        has_answers &= hash != 0;
        answers = hash_add(answers, hash);
    }
    uint64_t stored = answers;
    STREAM_VALUE(&codec->stream, stored);
    return has_answers && stored == answers;
}

static void start_codec(Job *job, Arena *scratch, Stream stream)
{
    const Explorations *explorations = job->explorations;
    job->codec = (Codec){stream, scratch, explorations->engine, &explorations->fingerprints,
                         .function = job->function};
}

static void transfer_summary(Job *job, PathSummary *summary, Record *record)
{
    Codec *codec = &job->codec;
    codec->hash = 0;
    summaries_transfer_summary(codec, summary);
    record->summary = codec->has_stranger ? 0 : codec->hash | 2;
    STREAM_VALUE(&codec->stream, record->summary);
    record->traces = codec->traces;
    record->traces.items =
        arena_copy(job->records, codec->traces.items, codec->traces.count, sizeof(SharedTrace));
}

// The bodies come first, since the other queries may name their instructions.
static bool recall(Job *job, Arena *scratch, Record *record)
{
    Engine *engine = job->explorations->engine;
    start_codec(job, scratch, (Stream){job->arena, .input = record->bytes});
    bool has_same_bodies = record->bytes.count && transfer_queries(job, (QueryList){0});
    if (!has_same_bodies || !transfer_queries(job, (QueryList){0}))
        return false;
    PathSummary *summary = arena_new(job->arena, PathSummary);
    Outcome outcome = {.arena = job->arena};
    transfer_summary(job, summary, record);
    summaries_transfer_outcome(&job->codec, &outcome);
    if (job->codec.has_stranger || !stream_is_whole(&job->codec.stream))
        return false;
    engine->summaries[job->round][job->function] = summary;
    engine->outcomes[job->function] = outcome;
    return true;
}

static bool write_queries(Job *job, Queries *queries)
{
    QueryList bodies = {0};
    QueryList others = {0};
    vector_each (const Query, query, &queries->list) {
        QueryList *list = query->kind == QUERY_BODY ? &bodies : &others;
        vector_push(&queries->arena, list, *query);
    }
    vector_each (const Query, body, &bodies)
        map_add(&queries->arena, &job->codec.bodies, body->subject);
    bool has_bodies = transfer_queries(job, bodies);
    return transfer_queries(job, others) && has_bodies;
}

// A summary is hashed for the sake of the callers, even if its own record cannot be kept.
static void write_record(Job *job, Queries *queries, Record *record)
{
    Engine *engine = job->explorations->engine;
    Text bytes = {0};
    start_codec(job, &queries->arena, (Stream){&queries->arena, .output = &bytes});
    bool has_answers = write_queries(job, queries);
    transfer_summary(job, (PathSummary *)engine->summaries[job->round][job->function], record);
    if (!has_answers || !job->explorations->cache->is_writable)
        return;
    summaries_transfer_outcome(&job->codec, &engine->outcomes[job->function]);
    record->is_new = !job->codec.has_stranger && !job->codec.has_loose_position;
    if (record->is_new)
        record->bytes =
            (Text){arena_copy(job->records, bytes.items, bytes.count, 1), bytes.count, bytes.count};
}

bool explorations_run(Explorations *explorations, Arena *arena, Arena *records, const EngineThread *thread,
                      FunctionId function, uint32_t round)
{
    Job job = {explorations, arena, records, thread, function, .round = round};
    Record *record = record_of(explorations, function, round);
    Queries queries = {0};
    // The thread may be in the middle of an exploration that has come to need this one.
    Queries *outer = accesses_record(thread->accesses, NULL);
    bool is_recalled = recall(&job, &queries.arena, record);
    if (!is_recalled) {
        *record = (Record){0};
        accesses_record(thread->accesses, &queries);
        engine_explore(explorations->engine, arena, thread, function, round);
        accesses_record(thread->accesses, NULL);
        write_record(&job, &queries, record);
    }
    accesses_record(thread->accesses, outer);
    arena_free(&queries.arena);
    return !is_recalled;
}

static void write_entry(const Explorations *explorations, FunctionId first, FunctionId end)
{
    Arena arena = {0};
    Text entry = {0};
    for (FunctionId id = first; id < end; id++) {
        Text rounds[RECURSION_ROUNDS];
        for (uint32_t round = 0; round < RECURSION_ROUNDS; round++)
            rounds[round] = record_of(explorations, id, round)->bytes;
        transfer_records(&(Stream){&arena, .output = &entry},
                         &explorations->fingerprints.functions.list.items[id], rounds);
    }
    const Unit *unit = explorations->engine->program->functions.items[first].unit;
    cache_put(explorations->cache, entry_key(explorations, unit), &entry);
    arena_free(&arena);
}

// Empties those of rounds that the function no longer has, and returns whether its records have changed.
static bool settle_records(const Explorations *explorations, FunctionId function)
{
    bool has_changed = false;
    for (uint32_t round = 0; round < RECURSION_ROUNDS; round++) {
        Record *record = record_of(explorations, function, round);
        if (record->bytes.count && !explorations->engine->summaries[round][function])
            *record = (Record){.is_new = true};
        has_changed |= record->is_new;
    }
    return has_changed;
}

void explorations_save(const Explorations *explorations, uint32_t unit)
{
    const Program *program = explorations->engine->program;
    FunctionRange range = program_functions_of(program, &program->units[unit]);
    bool has_changed = explorations->has_lost[unit];
    for (FunctionId id = range.first; id < range.end; id++)
        has_changed |= settle_records(explorations, id);
    if (has_changed && range.first < range.end && explorations->cache->is_writable)
        write_entry(explorations, range.first, range.end);
}
