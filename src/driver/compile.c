#include "driver/compile.h"

#include "driver/prefix_plan.h"
#include "driver/revision.h"
#include "driver/scratch.h"
#include "ir/stored.h"
#include "support/path.h"

#include <string.h>
#include <sys/stat.h>

typedef struct {
    uint32_t source;
    uint64_t size;
} Pending;

typedef struct {
    Compiler *compiler;
    VECTOR(Pending) pending; // by job
    const char *scratch;
    Prefixes prefixes;
    Resolutions *resolutions; // each worker fills its own copy
    bool trusts_cache;        // a unit that it has taken need not be held
} Batch;

static const char SKIPPED[] = "it was skipped";

bool compile_is_skipped(const Compiled *compiled)
{
    return compiled->failure == SKIPPED;
}

static void accept_account(const Compiler *compiler, uint32_t index)
{
    Compiled *result = &compiler->results[index];
    const Source *source = &compiler->project->sources.items[index];
    result->is_known = true;
    result->failure = result->account.digest ? NULL : "it does not compile";
    result->attempt = result->account.digest ? &source->attempts.items[result->account.attempt] : NULL;
}

static void skip(Compiled *result, const char *reason)
{
    *result = (Compiled){.account = {.errors = "", .dropped_flags = ""}, .is_known = true, .failure = reason};
}

// Only the account's start is kept: the probes at its end are most of it.
static bool recall(const Compiler *compiler, DiskState *disk, uint32_t index)
{
    Arena scratch = {0};
    Compiled *result = &compiler->results[index];
    Account account = {0};
    Stream stream = {&scratch, .root = compiler->project->root};
    bool holds = cache_get(&scratch, compiler->cache, result->key, &stream.input) &&
                 units_transfer_account(&stream, &account, disk) &&
                 account.attempt < compiler->project->sources.items[index].attempts.count;
    if (holds) {
        result->account = units_keep_account(compiler->arena, &account);
        accept_account(compiler, index);
    }
    arena_free(&scratch);
    return holds;
}

bool compile_recall(Compiler *compiler)
{
    Arena arena = {0};
    DiskState disk = {&arena, compiler->project->root, .edited_files = compiler->edited_files};
    const Project *project = compiler->project;
    vector_each (const ProjectText, text, &compiler->texts)
        disk_state_note(&disk, text->path, text->hash);
    compiler->results = arena_array(compiler->arena, Compiled, project->sources.count);
    bool has_all = true;
    for (uint32_t index = 0; index < project->sources.count; index++) {
        const Source *source = &project->sources.items[index];
        Compiled *result = &compiler->results[index];
        if (!shard_has(compiler->shard, index)) {
            skip(result, SKIPPED);
            continue;
        }
        result->key =
            compiler->cache->folder ? units_key(&disk, project, source, compiler->finds_traffic) : 0;
        if (!(result->key && recall(compiler, &disk, index)) && compiler->has_only_cached_context &&
            !source->is_named)
            skip(result, SKIPPED);
        has_all &= result->is_known;
    }
    arena_free(&arena);
    return has_all;
}

// Of the guesses that fail, the one with the fewest errors has the telling ones. A missing header hides all
// that would follow, and `@import` leads to other guesses.
static uint32_t weigh_errors(const CompilationLog *log)
{
    const char *errors = text_string(&log->errors);
    if (log->needs_modules || strstr(errors, "' file not found"))
        return UINT32_MAX - !log->needs_modules;
    uint32_t count = 0;
    for (; (errors = strstr(errors, "error: ")); errors++)
        count++;
    return count;
}

static void note_log(Arena *arena, const CompilationLog *log, Account *account)
{
    Text dropped = {0};
    vector_each (const char *const, flag, &log->dropped_flags)
        text_append_format(arena, &dropped, " %s", *flag);
    account->errors = text_string(&log->errors);
    account->dropped_flags = text_string(&dropped);
    account->files = log->files;
}

static bool prepare(const Batch *batch, Arena *arena, Compilation *compilation)
{
    compilation->finds_traffic = batch->compiler->finds_traffic;
    compilation->edited_files = batch->compiler->edited_files;
    compilation->resolutions = batch->resolutions;
    compilation->is_one_of_many = batch->pending.count > 1;
    return scratch_use_kept(arena, batch->compiler->kept_modules, compilation) ||
           scratch_use(arena, batch->scratch, compilation);
}

// An editor's quick run may revise the unit that its last thorough one has made.
static bool compile_or_revise(const Compiler *compiler, Arena *arena, const Compilation *compilation,
                              Unit *unit, CompilationLog *log)
{
    const char *folder = compiler->kept_modules;
    if (folder && compiler->is_hurried && revision_compile(arena, folder, *compilation, unit, log))
        return true;
    *log = (CompilationLog){.probes = log->probes};
    bool is_compiled = frontend_compile(arena, compilation, unit, log);
    if (folder && !compiler->is_hurried && is_compiled)
        revision_keep_base(folder, compilation, unit, log);
    return is_compiled;
}

// `sharing` comes as the most that is allowed, and is set to what was used. A failure with hoisted headers
// may be their fault, so the source then tries its own order.
static bool try_attempt(const Batch *batch, const Attempt *attempt, Sharing *sharing, Arena *arena,
                        Unit *unit, CompilationLog *log)
{
    *log = (CompilationLog){.probes = log->probes};
    Compilation compilation = attempt->compilation;
    if (!prepare(batch, arena, &compilation)) {
        text_append(arena, &log->errors, "error: " SCRATCH_FAILURE "\n");
        return false;
    }
    if (*sharing != SHARING_NONE)
        prefixes_use(arena, &batch->prefixes, attempt, *sharing == SHARING_HOISTED, &compilation,
                     &log->probes);
    *sharing = compilation.precompiled.hoisted ? SHARING_HOISTED
               : compilation.precompiled.path  ? SHARING_IN_ORDER
                                               : SHARING_NONE;
    bool is_compiled = compile_or_revise(batch->compiler, arena, &compilation, unit, log);
    if (is_compiled || *sharing != SHARING_HOISTED)
        return is_compiled;
    *sharing = SHARING_IN_ORDER;
    return try_attempt(batch, attempt, sharing, arena, unit, log);
}

static bool try_attempts(const Batch *batch, const Source *source, Sharing most, Arena *arena, Unit *unit,
                         Account *account)
{
    bool is_compiled = false;
    bool has_import = false;
    uint32_t lightest = UINT32_MAX;
    CompilationLog log = {0};
    for (uint32_t index = 0; index < source->attempts.count && !is_compiled; index++) {
        if (source->attempts.items[index].is_for_import != has_import)
            continue;
        const Attempt *attempt = &source->attempts.items[index];
        Sharing sharing = most;
        is_compiled = try_attempt(batch, attempt, &sharing, arena, unit, &log);
        // The fault may be the sharing's, and then no other guess must get a turn. In Objective-C, where the
        // first guess often fails, to check each failure would cost too much.
        if (sharing != SHARING_NONE && !is_compiled && !attempt->is_objective)
            return false;
        has_import |= log.needs_modules;
        if (!is_compiled && weigh_errors(&log) > lightest)
            continue;
        lightest = weigh_errors(&log);
        account->attempt = index;
        account->sharing = sharing;
        note_log(arena, &log, account);
    }
    // What a module that failed has read is not known.
    if (!is_compiled && (has_import || source->uses_modules))
        vector_push(arena, &log.probes, (Probe){source->path, .found = PROBE_UNSTEADY});
    account->probes = log.probes;
    if (batch->compiler->cache->is_writable)
        disk_state_place(batch->resolutions, batch->compiler->project->root, &account->probes);
    return is_compiled;
}

enum { LARGE_ARENA = 16 << 20 };

// A reply is the unit, the account and the unit's size. A unit may be large, so it is written in place.
static void compile_source(void *context, uint32_t job, Arena *arena, Text *reply)
{
    const Batch *batch = context;
    const Project *project = batch->compiler->project;
    const Source *source = &project->sources.items[batch->pending.items[job].source];
    Unit unit = {0};
    Account account = {0};
    Stream stream = {arena, project->root, .output = reply};
    // A failure is confirmed without the shared headers, so that it reads the same either way.
    if (try_attempts(batch, source, SHARING_HOISTED, arena, &unit, &account) ||
        (prefixes_serve(&batch->prefixes, source) &&
         try_attempts(batch, source, SHARING_NONE, arena, &unit, &account))) {
        // The unit is in the arena. Room for all of that spares copies, but may page in a huge page in vain.
        if (arena->total > LARGE_ARENA)
            vector_reserve(arena, reply, arena->total < INT32_MAX ? arena->total : INT32_MAX);
        stored_transfer(&stream, &unit);
        account.digest = map_hash(reply->items, reply->count) | 1;
    }
    uint32_t unit_size = reply->count;
    units_transfer_account(&stream, &account, NULL);
    STREAM_VALUE(&stream, unit_size);
}

typedef struct {
    Text unit, account;
} Reply;

// The parts of one that is damaged are empty.
static Reply split_reply(const Text *reply)
{
    uint32_t unit_size = 0;
    if (reply->count < sizeof unit_size)
        return (Reply){0};
    uint32_t size = reply->count - (uint32_t)sizeof unit_size;
    memcpy(&unit_size, reply->items + size, sizeof unit_size);
    return unit_size > size ? (Reply){0}
                            : (Reply){{reply->items, .count = unit_size},
                                      {reply->items + unit_size, .count = size - unit_size}};
}

static bool read_unit(const Compiler *compiler, Text bytes, Compiled *result)
{
    Stream stream = {compiler->arena, compiler->project->root, .input = bytes};
    stored_transfer(&stream, &result->unit);
    result->unit.digest = result->account.digest;
    if (!stream_is_whole(&stream))
        result->unit = (Unit){0};
    return result->unit.digest;
}

static void receive_unit(void *context, uint32_t job, const Text *reply, const char *failure)
{
    const Batch *batch = context;
    Compiler *compiler = batch->compiler;
    Compiled *result = &compiler->results[batch->pending.items[job].source];
    if (compiler->progress)
        compiler->progress(compiler->compiled_count + 1, batch->pending.count);
    compiler->compiled_count++;
    Arena scratch = {0};
    Reply parts = split_reply(reply);
    Account account = {0};
    if (failure ||
        !units_transfer_account(&(Stream){&scratch, compiler->project->root, .input = parts.account},
                                &account, NULL)) {
        skip(result,
             text_format(compiler->arena, "%s", failure ? failure : "its worker's reply was damaged"));
    } else {
        result->account = units_keep_account(compiler->arena, &account);
        accept_account(compiler, batch->pending.items[job].source);
    }
    if (result->key && result->attempt)
        cache_put(compiler->cache, account.digest, &parts.unit);
    if (result->key)
        cache_put(compiler->cache, result->key, &parts.account);
    bool is_in_cache = batch->trusts_cache && result->key && compiler->cache->is_writable;
    if (result->attempt && !compiler->shard.count && !is_in_cache)
        read_unit(compiler,
                  (Text){arena_copy(compiler->arena, parts.unit.items, parts.unit.count, 1),
                         .count = parts.unit.count},
                  result);
    arena_free(&scratch);
}

static int compare_largest_first(const void *left_item, const void *right_item)
{
    const Pending *left = left_item;
    const Pending *right = right_item;
    int order = compare_numbers(right->size, left->size);
    return order ? order : compare_numbers(left->source, right->source);
}

static void load_units(const Compiler *compiler)
{
    for (uint32_t index = 0; index < compiler->project->sources.count; index++) {
        Compiled *result = &compiler->results[index];
        Text bytes;
        if (result->attempt && !result->unit.digest &&
            !(cache_get(compiler->arena, compiler->cache, result->account.digest, &bytes) &&
              read_unit(compiler, bytes, result)))
            *result = (Compiled){.key = result->key};
    }
}

static void compile_unknown(Compiler *compiler, bool trusts_cache)
{
    const Project *project = compiler->project;
    Batch batch = {.compiler = compiler,
                   .resolutions = &(Resolutions){.arena = compiler->arena},
                   .trusts_cache = trusts_cache};
    SourceList sources = {0};
    for (uint32_t index = 0; index < project->sources.count; index++) {
        struct stat status;
        if (compiler->results[index].is_known)
            continue;
        const Source *source = &project->sources.items[index];
        vector_push(compiler->arena, &batch.pending,
                    (Pending){index, stat(source->path, &status) == 0 ? (uint64_t)status.st_size : 0});
        vector_push(compiler->arena, &sources, source);
    }
    if (!batch.pending.count)
        return;
    vector_sort(&batch.pending, compare_largest_first);
    batch.prefixes =
        (Prefixes){compiler->arena, scratch_drop_saved_headers(compiler->arena, &compiler->edited_files),
                   .kept_folder = compiler->edited_files.count ? compiler->kept_modules : NULL};
    prefix_plan_make(&batch.prefixes, &sources, compiler->limits);
    batch.scratch =
        scratch_make(compiler->arena, project, batch.prefixes.list.count && !batch.prefixes.kept_folder);
    prefixes_build(&batch.prefixes, compiler->limits, batch.scratch);
    workers_run(&(Workers){compile_source, receive_unit, &batch, batch.pending.count, compiler->limits,
                           batch.scratch, .is_serial = true, .is_hurried = compiler->is_hurried});
    scratch_remove(batch.scratch);
}

// The units are loaded after the workers have run, since a large process is slow to fork. Should one have
// been lost from the cache, it takes a second round.
void compile_rest(Compiler *compiler)
{
    compile_unknown(compiler, true);
    if (compiler->shard.count)
        return;
    load_units(compiler);
    compile_unknown(compiler, false);
}
