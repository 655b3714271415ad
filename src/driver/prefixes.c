#include "driver/prefixes.h"

#include "driver/kept_prefix.h"

#include <inttypes.h>
#include <unistd.h>

PrefixUses *prefixes_uses_of(const Prefixes *prefixes, const Compilation *compilation)
{
    uint32_t index = map_get(&prefixes->uses_of_compilation, (uintptr_t)compilation);
    return index == NONE ? NULL : &prefixes->uses.items[index];
}

// Returns the longest that can be used, or null.
static const PrefixUse *find_suitable(const Prefixes *prefixes, const PrefixUses *uses, bool may_hoist)
{
    for (uint32_t index = uses->count; index-- > 0;) {
        const Prefix *prefix = &prefixes->list.items[uses->items[index].prefix].made;
        if ((may_hoist || !prefix->log.is_hoisted) && prefix_suits(prefix, &uses->items[index].unseen))
            return &uses->items[index];
    }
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
    const PrefixUse *base = find_suitable(batch->prefixes, &planned->bases, false);
    Text text = {0};
    for (uint32_t index = base ? base->opening + 1 : 0; index < planned->directives.count; index++)
        if (planned->directives.items[index])
            text_append_format(arena, &text, "%s\n", planned->directives.items[index]);
    const char *stem =
        text_format(arena, "%s/%016" PRIx64 "-%ld", batch->folder, planned->made.key, (long)getpid());
    Prefix made = prefix_make(
        arena, *planned->compilation, base ? &batch->prefixes->list.items[base->prefix].made : NULL,
        planned->made.log.is_hoisted, text_string(&text), stem, &batch->prefixes->edited_files);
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
    const PrefixUse *base = find_suitable(prefixes, &planned->bases, false);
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

static const PrefixUse *find_use(const Prefixes *prefixes, const Attempt *attempt, bool may_hoist)
{
    const PrefixUses *uses = prefixes_uses_of(prefixes, &attempt->compilation);
    return uses ? find_suitable(prefixes, uses, may_hoist) : NULL;
}

bool prefixes_serve(const Prefixes *prefixes, const Source *source)
{
    vector_each (const Attempt, attempt, &source->attempts)
        if (find_use(prefixes, attempt, true))
            return true;
    return false;
}

void prefixes_use(Arena *arena, const Prefixes *prefixes, const Attempt *attempt, bool may_hoist,
                  Compilation *compilation, Probes *probes)
{
    const PrefixUse *use = find_use(prefixes, attempt, may_hoist);
    if (!use)
        return;
    prefix_apply(arena, &prefixes->list.items[use->prefix].made, compilation, probes);
    compilation->precompiled.skipped = use->skipped;
    vector_each (const char *const, path, &use->misses)
        vector_push(arena, probes, (Probe){*path, .found = PROBE_NOTHING});
    // Clang refuses a parse that has read a file for which it is given another text, even the same.
    compilation->edited_files = prefixes->edited_files;
}
