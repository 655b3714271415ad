#include "driver/prefixes.h"

#include "driver/kept_prefix.h"
#include "driver/prefix_choice.h"
#include "support/path.h"

#include <inttypes.h>
#include <unistd.h>

// Later guesses at the flags are rarely reached.
enum { MOST_ATTEMPTS = 2 };

typedef VECTOR(PrefixUser) Users;

// A source that is preprocessed already includes nothing.
static uint32_t count_eligible_attempts(const Source *source)
{
    Language language = language_of_path(source->path);
    if (!language_is_compiled(language) || source->uses_modules || text_ends_with(source->path, "i"))
        return 0;
    uint32_t most = language_is_objective(language) ? MOST_ATTEMPTS : 1;
    uint32_t count = 0;
    while (count < most && count < source->attempts.count && !source->attempts.items[count].is_for_import)
        count++;
    return count;
}

static Users find_users(HeaderSearch *headers, const SourceList *sources, bool wants_longest)
{
    Users users = {0};
    vector_each (const Source *const, source, sources) {
        for (uint32_t index = 0; index < count_eligible_attempts(*source); index++) {
            const Compilation *compilation = &(*source)->attempts.items[index].compilation;
            Openings openings = wants_longest ? opening_find_longest(headers, compilation)
                                              : opening_find(headers, compilation);
            vector_push(headers->arena, &users,
                        (PrefixUser){compilation, openings,
                                     .is_eager = language_is_objective(language_of_path(compilation->path))});
        }
    }
    return users;
}

static PlannedPrefix plan_prefix(Arena *arena, const PrefixUser *user, uint32_t last, PrefixUses bases)
{
    const Opening *openings = user->openings.items;
    Strings directives = {arena_array(arena, const char *, last + 1), .count = last + 1};
    for (uint32_t index = last; index != NONE; index = openings[index].before)
        directives.items[index] = text_format(arena, "%s", openings[index].directive);
    return (PlannedPrefix){{.key = openings[last].key}, false, user->compilation, directives, .bases = bases};
}

static void add_use(Prefixes *prefixes, const PrefixUser *user, uint32_t index, PrefixUses *uses)
{
    Arena *arena = prefixes->arena;
    const Opening *opening = &user->openings.items[index];
    uint32_t *prefix = map_at(arena, &prefixes->index_of_key, opening->key);
    if (*prefix == NONE)
        *prefix = vector_push(arena, &prefixes->list, plan_prefix(arena, user, index, *uses));
    Hashes unseen = {arena_copy(arena, opening->unseen.items, opening->unseen.count, sizeof(uint64_t)),
                     .count = opening->unseen.count};
    Strings misses = {0};
    vector_each (const char *const, path, &opening->misses)
        vector_push(arena, &misses, text_format(arena, "%s", *path));
    vector_push(arena, uses, (PrefixUse){*prefix, index, opening->skipped, misses, unseen});
}

static void note_uses(Prefixes *prefixes, const PrefixUser *user, PrefixUses uses)
{
    *map_at(prefixes->arena, &prefixes->uses_of_compilation, (uintptr_t)user->compilation) =
        vector_push(prefixes->arena, &prefixes->uses, uses);
}

static void plan_shared(Prefixes *prefixes, Arena *scratch, Users *users)
{
    Map chosen = prefix_choice_make(scratch, users->items, users->count);
    vector_each (const PrefixUser, user, users) {
        PrefixUses uses = {0};
        for (uint32_t index = 0; index < user->openings.count; index++)
            if (map_get(&chosen, user->openings.items[index].key) != NONE)
                add_use(prefixes, user, index, &uses);
        note_uses(prefixes, user, uses);
    }
}

static const char *record_for(const Prefixes *prefixes, const Compilation *compilation)
{
    uint64_t name = map_mix_string(0, compilation->path);
    vector_each (const char *const, flag, &compilation->flags)
        name = map_mix_string(name, *flag);
    return text_format(prefixes->arena, "%s/%016" PRIx64 ".prefix", prefixes->kept_folder, name);
}

// A source that is being edited will be compiled many times, so its longest opening pays.
static void plan_kept(Prefixes *prefixes, Arena *scratch, const PrefixUser *user)
{
    if (!user->openings.count || !prefix_choice_pays_to_load(&vector_last(&user->openings)))
        return;
    PrefixUses uses = {0};
    add_use(prefixes, user, user->openings.count - 1, &uses);
    note_uses(prefixes, user, uses);
    PlannedPrefix *planned = &prefixes->list.items[uses.items[0].prefix];
    if (planned->record)
        return;
    planned->record = record_for(prefixes, user->compilation);
    DiskState disk = {scratch, user->compilation->root, .edited_files = prefixes->edited_files};
    planned->is_settled = kept_prefix_load(prefixes->arena, planned->record, &disk, &planned->made);
}

void prefixes_plan(Prefixes *prefixes, const SourceList *sources)
{
    if (!prefixes->kept_folder && sources->count < PREFIX_FEWEST_USERS)
        return;
    Arena scratch = {0};
    HeaderSearch headers = {&scratch, .edited_files = &prefixes->edited_files};
    Users users = find_users(&headers, sources, prefixes->kept_folder != NULL);
    if (prefixes->kept_folder)
        vector_each (const PrefixUser, user, &users)
            plan_kept(prefixes, &scratch, user);
    else
        plan_shared(prefixes, &scratch, &users);
    arena_free(&scratch);
}

// Returns the longest that can be used, or null.
static const PrefixUse *find_suitable(const Prefixes *prefixes, const PrefixUses *uses)
{
    for (uint32_t index = uses->count; index-- > 0;)
        if (prefix_suits(&prefixes->list.items[uses->items[index].prefix].made, &uses->items[index].unseen))
            return &uses->items[index];
    return NULL;
}

typedef struct {
    Prefixes *prefixes;
    Indices ready; // by job
    const char *folder;
} Batch;

// The runs that share a kept folder tell their files apart by the worker's process.
static void build(void *context, uint32_t job, Arena *arena, Text *reply)
{
    const Batch *batch = context;
    const PlannedPrefix *planned = &batch->prefixes->list.items[batch->ready.items[job]];
    const PrefixUse *base = find_suitable(batch->prefixes, &planned->bases);
    Text text = {0};
    for (uint32_t index = base ? base->opening + 1 : 0; index < planned->directives.count; index++)
        if (planned->directives.items[index])
            text_append_format(arena, &text, "%s\n", planned->directives.items[index]);
    const char *stem =
        text_format(arena, "%s/%016" PRIx64 "-%ld", batch->folder, planned->made.key, (long)getpid());
    Prefix made = prefix_make(arena, *planned->compilation,
                              base ? &batch->prefixes->list.items[base->prefix].made : NULL,
                              text_string(&text), stem, &batch->prefixes->edited_files);
    prefix_transfer(&(Stream){arena, "", .output = reply}, &made);
}

static void receive(void *context, uint32_t job, const Text *reply, const char *failure)
{
    const Batch *batch = context;
    Prefixes *prefixes = batch->prefixes;
    PlannedPrefix *planned = &prefixes->list.items[batch->ready.items[job]];
    planned->is_settled = true;
    if (failure)
        return;
    Text kept = {arena_copy(prefixes->arena, reply->items, reply->count, 1), .count = reply->count};
    prefix_transfer(&(Stream){prefixes->arena, "", .input = kept}, &planned->made);
    const PrefixUse *base = find_suitable(prefixes, &planned->bases);
    planned->made.base = base ? &prefixes->list.items[base->prefix].made : NULL;
    if (planned->record)
        kept_prefix_store(planned->record, &planned->made);
}

static bool is_ready(const Prefixes *prefixes, const PlannedPrefix *planned)
{
    vector_each (const PrefixUse, base, &planned->bases)
        if (!prefixes->list.items[base->prefix].is_settled)
            return false;
    return !planned->is_settled;
}

// Each is built on a shorter one, and so waits for a later round.
void prefixes_build(Prefixes *prefixes, WorkerLimits limits, const char *folder)
{
    Batch batch = {prefixes, .folder = prefixes->kept_folder ? prefixes->kept_folder : folder};
    while (batch.folder) {
        batch.ready.count = 0;
        for (uint32_t index = 0; index < prefixes->list.count; index++)
            if (is_ready(prefixes, &prefixes->list.items[index]))
                vector_push(prefixes->arena, &batch.ready, index);
        if (!batch.ready.count)
            return;
        workers_run(&(Workers){build, receive, &batch, batch.ready.count, limits, .scratch = folder,
                               .is_serial = true});
    }
}

static const PrefixUse *find_use(const Prefixes *prefixes, const Attempt *attempt)
{
    uint32_t index = map_get(&prefixes->uses_of_compilation, (uintptr_t)&attempt->compilation);
    return index == NONE ? NULL : find_suitable(prefixes, &prefixes->uses.items[index]);
}

bool prefixes_serve(const Prefixes *prefixes, const Source *source)
{
    vector_each (const Attempt, attempt, &source->attempts)
        if (find_use(prefixes, attempt))
            return true;
    return false;
}

bool prefixes_use(Arena *arena, const Prefixes *prefixes, const Attempt *attempt, Compilation *compilation,
                  Probes *probes)
{
    const PrefixUse *use = find_use(prefixes, attempt);
    if (!use)
        return false;
    prefix_apply(arena, &prefixes->list.items[use->prefix].made, compilation, probes);
    compilation->precompiled.skipped = use->skipped;
    vector_each (const char *const, path, &use->misses)
        vector_push(arena, probes, (Probe){*path, .found = PROBE_NOTHING});
    // Clang refuses a parse that has read a file for which it is given another text, even the same.
    compilation->edited_files = prefixes->edited_files;
    return true;
}
