// A unit's entry has a record for each exploration of its functions: the queries, a hash of their answers,
// the summary and the outcome. A callee's summary answers with the hash of its bytes, so an edit that leaves
// those alone goes no further up.
#include "cache/explorations.h"

#include "cache/summaries.h"

typedef struct {
    Text bytes;       // none if it cannot be kept
    uint64_t summary; // a hash; 0 if it has none, so that no caller's record can be kept either
    bool is_new;
} Record;

struct Explorations {
    Engine *engine;
    Cache *cache;
    Fingerprints fingerprints;
    TraceTable table;
    Record *records; // by function and round
};

static Record *record_of(const Explorations *explorations, FunctionId function, uint32_t round)
{
    return &explorations->records[(size_t)function * RECURSION_ROUNDS + round];
}

static uint64_t entry_key(const Explorations *explorations, uint32_t unit)
{
    uint64_t key = map_mix_string(explorations->fingerprints.environment, "explorations");
    return map_mix(map_mix(key, explorations->fingerprints.units.list.items[unit]),
                   explorations->engine->program->units[unit].digest);
}

// A unit's functions are next to each other. Returns the first after them.
static FunctionId transfer_entry(Explorations *explorations, Stream *stream, FunctionId first)
{
    const Program *program = explorations->engine->program;
    FunctionId id = first;
    for (; id < program->functions.count &&
           program->functions.items[id].unit == program->functions.items[first].unit;
         id++)
        for (uint32_t round = 0; round < RECURSION_ROUNDS; round++)
            STREAM_ITEMS(stream, &record_of(explorations, id, round)->bytes);
    return id;
}

static uint32_t unit_of(const Program *program, FunctionId function)
{
    return (uint32_t)(program->functions.items[function].unit - program->units);
}

Explorations *explorations_load(Arena *arena, Engine *engine, Cache *cache, const char *root)
{
    const Program *program = engine->program;
    Explorations *explorations = arena_new(arena, Explorations);
    *explorations = (Explorations){
        engine, cache, fingerprints_take(arena, engine, root), .table = {.lock = PTHREAD_MUTEX_INITIALIZER},
        arena_array(arena, Record, (size_t)program->functions.count * RECURSION_ROUNDS)};
    for (FunctionId id = 0; id < program->functions.count;) {
        Stream stream = {.arena = arena};
        if (!cache_get(arena, cache, entry_key(explorations, unit_of(program, id)), &stream.input))
            stream.input = (Text){0};
        id = transfer_entry(explorations, &stream, id);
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

// Returns a hash of today's answer for an exploration at a level, or 0 if there is no telling.
static uint64_t answer(const Explorations *explorations, Accesses *accesses, uint32_t level,
                       const Query *query)
{
    switch ((QueryKind)query->kind) {
    case QUERY_BODY:
        return explorations->fingerprints.bodies[query->subject];
    case QUERY_SUMMARY: {
        uint32_t round = call_graph_last_round(&explorations->engine->graph, query->subject, level);
        bool is_there = round != NONE && explorations->engine->summaries[round][query->subject];
        return is_there ? record_of(explorations, query->subject, round)->summary : 1;
    }
    case QUERY_ENTITY:
        return explorations->fingerprints.definitions[query->subject] | 1;
    case QUERY_POINTS:
        return hash_points(explorations, accesses, query);
    case QUERY_REACH:
        return 1U + accesses_may_without(accesses, query->subject, (AccessKind)query->access, query->key,
                                         query->left_out);
    }
    return 0;
}

// One exploration, on one thread.
typedef struct {
    Explorations *explorations;
    Arena *arena;
    Accesses *accesses;
    FunctionId function;
    uint32_t round;
} Job;

static Codec start_codec(const Job *job, Stream stream)
{
    Explorations *explorations = job->explorations;
    return (Codec){stream, explorations->engine, &explorations->fingerprints, &explorations->table, false};
}

// Returns whether the queries all have an answer, and if they are read, the same as before.
static bool transfer_queries(const Job *job, Codec *codec, const Queries *queries)
{
    uint32_t level = codec->engine->graph.levels[job->function] + job->round;
    uint32_t count = queries->list.count;
    uint64_t answers = 0;
    STREAM_VALUE(&codec->stream, count);
    for (uint32_t index = 0; index < count; index++) {
        Query query = index < queries->list.count ? queries->list.items[index] : (Query){0};
        summaries_transfer_query(codec, &query);
        uint64_t hash = codec->has_stranger ? 0 : answer(job->explorations, job->accesses, level, &query);
        if (!hash)
            return false;
        answers = hash_add(answers, hash);
    }
    uint64_t stored = answers;
    STREAM_VALUE(&codec->stream, stored);
    return stored == answers;
}

static uint64_t transfer_summary(Codec *codec, PathSummary *summary)
{
    Stream *stream = &codec->stream;
    size_t start = stream->output ? stream->output->count : stream->position;
    summaries_transfer_summary(codec, summary);
    size_t end = stream->output ? stream->output->count : stream->position;
    const char *bytes = stream->output ? stream->output->items : stream->input.items;
    return codec->has_stranger ? 0 : map_hash(bytes + start, end - start) | 2;
}

static bool recall(const Job *job, Record *record)
{
    Engine *engine = job->explorations->engine;
    Codec codec = start_codec(job, (Stream){job->arena, .input = record->bytes});
    if (!record->bytes.count || !transfer_queries(job, &codec, &(Queries){0}))
        return false;
    PathSummary *summary = arena_new(job->arena, PathSummary);
    Outcome outcome = {.arena = job->arena};
    record->summary = transfer_summary(&codec, summary);
    summaries_transfer_outcome(&codec, &outcome);
    if (codec.has_stranger || !stream_is_whole(&codec.stream))
        return false;
    engine->summaries[job->round][job->function] = summary;
    engine->outcomes[job->function] = outcome;
    return true;
}

// A summary is hashed for the sake of the callers, even if its own record cannot be kept.
static void write_record(const Job *job, Queries *queries, Record *record)
{
    Engine *engine = job->explorations->engine;
    Text bytes = {0};
    Codec codec = start_codec(job, (Stream){&queries->arena, .output = &bytes});
    bool is_kept = queries->list.count && transfer_queries(job, &codec, queries);
    codec.has_stranger = false;
    record->summary = transfer_summary(&codec, (PathSummary *)engine->summaries[job->round][job->function]);
    if (is_kept)
        summaries_transfer_outcome(&codec, &engine->outcomes[job->function]);
    if (is_kept && !codec.has_stranger && job->explorations->cache->is_writable)
        record->bytes = (Text){arena_copy(job->arena, bytes.items, bytes.count, 1), bytes.count, bytes.count};
    record->is_new = record->bytes.count;
}

static bool has_kept_caller(const Explorations *explorations, FunctionId function)
{
    vector_each (const FunctionId, caller,
                 &explorations->engine->program->functions.items[function].dependents)
        if (explorations->fingerprints.bodies[*caller])
            return true;
    return false;
}

bool explorations_run(Explorations *explorations, Arena *arena, Accesses *accesses, FunctionId function,
                      uint32_t round)
{
    Job job = {explorations, arena, accesses, function, round};
    Record *record = record_of(explorations, function, round);
    if (recall(&job, record))
        return false;
    *record = (Record){0};
    Queries queries = {0};
    accesses_record(accesses, explorations->fingerprints.bodies[function] ? &queries : NULL);
    engine_explore(explorations->engine, arena, accesses, function, round);
    accesses_record(accesses, NULL);
    if (queries.list.count || has_kept_caller(explorations, function))
        write_record(&job, &queries, record);
    arena_free(&queries.arena);
    return true;
}

void explorations_save(Explorations *explorations)
{
    const Program *program = explorations->engine->program;
    for (FunctionId first = 0, end = 0; explorations->cache->is_writable && first < program->functions.count;
         first = end) {
        Arena arena = {0};
        Text entry = {0};
        end = transfer_entry(explorations, &(Stream){&arena, .output = &entry}, first);
        bool is_new = false;
        for (const Record *record = record_of(explorations, first, 0);
             record < record_of(explorations, end, 0); record++)
            is_new |= record->is_new;
        if (is_new)
            cache_put(explorations->cache, entry_key(explorations, unit_of(program, first)), &entry);
        arena_free(&arena);
    }
    arena_free(&explorations->table.arena);
}
