#include "driver/prefixes.h"

#include "cache/units.h"
#include "project/opening.h"
#include "support/file.h"
#include "support/path.h"

// Building one costs about two parses. Later guesses at the flags are rarely reached.
enum { FEWEST_USERS = 3, MOST_ATTEMPTS = 2 };

typedef struct {
    Arena *arena;
    Prefixes *prefixes;
    Indices chosen; // by job
    const char *folder;
} Batch;

static const char *key_of(Arena *arena, const Compilation *compilation, const char *directive)
{
    Text key = {0};
    text_append(arena, &key, directive);
    for (uint32_t index = 0; index < compilation->flags.count; index++)
        text_append_format(arena, &key, "%s\n", compilation->flags.items[index]);
    return text_string(&key);
}

void prefixes_consider(Arena *arena, Prefixes *prefixes, const Project *project,
                       const EditedFiles *edited_files, const Source *source)
{
    bool is_eligible = text_ends_with(source->path, ".m") && !source->uses_modules;
    vector_each (const EditedFile, file, edited_files)
        is_eligible &= path_below(project->root, file->path) != NULL;
    for (uint32_t index = 0; is_eligible && index < source->attempts.count && index < MOST_ATTEMPTS;
         index++) {
        const Attempt *attempt = &source->attempts.items[index];
        Strings openings = opening_find(arena, &attempt->compilation, edited_files);
        uint32_t longest = NONE;
        vector_each (const char *, directives, &openings) {
            uint32_t *found = name_map_at(arena, &prefixes->index_of_key,
                                          key_of(arena, &attempt->compilation, *directives));
            if (*found == NONE)
                *found = vector_push(arena, &prefixes->list,
                                     (Prefix){attempt->compilation, *directives, .shorter = longest});
            longest = *found;
            prefixes->list.items[longest].user_count++;
        }
        *map_at(arena, &prefixes->index_of_attempt, (uintptr_t)attempt) = longest;
    }
}

bool prefixes_are_shared(const Prefixes *prefixes)
{
    vector_each (const Prefix, prefix, &prefixes->list)
        if (prefix->user_count >= FEWEST_USERS)
            return true;
    return false;
}

static const char *file_for(Arena *arena, const Batch *batch, uint32_t job, const char *extension)
{
    return text_format(arena, "%s/prefix-%u.%s", batch->folder, job, extension);
}

// The project's own headers are left to each unit, which analyses even those of their functions that it does
// not use.
static bool reads_project(Arena *arena, const Probes *probes, const char *root)
{
    vector_each (const Probe, probe, probes)
        if (probe->found > PROBE_UNSTEADY && path_below(root, path_resolve(arena, "/", probe->path)))
            return true;
    return false;
}

// A reply is the probes, or nothing for one that is not to be used.
static void build(void *context, uint32_t job, Arena *arena, Text *reply)
{
    const Batch *batch = context;
    const Prefix *prefix = &batch->prefixes->list.items[batch->chosen.items[job]];
    Compilation compilation = prefix->compilation;
    compilation.path = file_for(arena, batch, job, "m");
    compilation.precompiled = file_for(arena, batch, job, "pch");
    Text text = {0};
    text_append(arena, &text, prefix->directives);
    CompilationLog log = {0};
    if (file_replace(arena, compilation.path, &text, FILE_DISPOSABLE) &&
        frontend_precompile(arena, &compilation, &log) &&
        !reads_project(arena, &log.probes, compilation.root)) {
        disk_state_place(compilation.root, &log.probes);
        units_transfer_probes(&(Stream){arena, "", .output = reply}, &log.probes);
    }
}

static void receive(void *context, uint32_t job, const Text *reply, const char *failure)
{
    const Batch *batch = context;
    Prefix *prefix = &batch->prefixes->list.items[batch->chosen.items[job]];
    if (failure || !reply->count)
        return;
    Text kept = {arena_copy(batch->arena, reply->items, reply->count, 1), .count = reply->count};
    units_transfer_probes(&(Stream){batch->arena, "", .input = kept}, &prefix->probes);
    prefix->path = file_for(batch->arena, batch, job, "pch");
}

void prefixes_build(Arena *arena, Prefixes *prefixes, WorkerLimits limits, const char *folder)
{
    Batch batch = {arena, prefixes, .folder = folder};
    // Longer ones come later, and take their users from the shorter.
    uint32_t *taken = arena_array(arena, uint32_t, prefixes->list.count);
    for (uint32_t index = prefixes->list.count; folder && index-- > 0;) {
        const Prefix *prefix = &prefixes->list.items[index];
        bool is_chosen = prefix->user_count - taken[index] >= FEWEST_USERS;
        if (is_chosen)
            vector_push(arena, &batch.chosen, index);
        if (prefix->shorter != NONE)
            taken[prefix->shorter] += is_chosen ? prefix->user_count : taken[index];
    }
    workers_run(&(Workers){build, receive, &batch, batch.chosen.count, limits, folder});
}

static const Prefix *find(const Prefixes *prefixes, const Attempt *attempt)
{
    uint32_t index = map_get(&prefixes->index_of_attempt, (uintptr_t)attempt);
    while (index != NONE && !prefixes->list.items[index].path)
        index = prefixes->list.items[index].shorter;
    return index == NONE ? NULL : &prefixes->list.items[index];
}

bool prefixes_serve(const Prefixes *prefixes, const Source *source)
{
    vector_each (const Attempt, attempt, &source->attempts)
        if (find(prefixes, attempt))
            return true;
    return false;
}

void prefixes_use(Arena *arena, const Prefixes *prefixes, const Attempt *attempt, Compilation *compilation,
                  Probes *probes)
{
    const Prefix *prefix = find(prefixes, attempt);
    if (!prefix)
        return;
    compilation->precompiled = prefix->path;
    vector_each (const Probe, probe, &prefix->probes)
        vector_push(arena, probes, *probe);
}
