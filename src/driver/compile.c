#include "driver/compile.h"

#include "driver/workers.h"
#include "ir/stored.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Arena *arena;
    const Project *project;
    const char *module_cache; // or null
    Compiled *results;
    bool finds_traffic;
} Batch;

static void append_field(Arena *arena, Text *reply, const char *field)
{
    text_append_bytes(arena, reply, field, strlen(field) + 1);
}

// A reply is the errors, the remark and the dropped flags as strings, and then the unit if there is one.
static void compile_source(void *context, uint32_t job, Arena *arena, Text *reply)
{
    const Batch *batch = context;
    const Source *source = &batch->project->sources.items[job];
    Unit unit = {0};
    CompilationLog log = {0};
    const Attempt *compiled = NULL;
    for (uint32_t index = 0; index < source->attempts.count && !compiled; index++) {
        Compilation compilation = source->attempts.items[index].compilation;
        compilation.finds_traffic = batch->finds_traffic;
        if (batch->module_cache)
            vector_push(arena, &compilation.flags,
                        text_format(arena, "-fmodules-cache-path=%s", batch->module_cache));
        log = (CompilationLog){0};
        if (frontend_compile(arena, &compilation, &unit, &log))
            compiled = &source->attempts.items[index];
    }
    append_field(arena, reply, text_string(&log.errors));
    append_field(arena, reply, compiled && compiled->remark ? compiled->remark : "");
    vector_each (const char *, flag, &log.dropped_flags)
        text_append_format(arena, reply, " %s", *flag);
    append_field(arena, reply, "");
    if (compiled)
        stored_write(arena, &unit, reply);
}

static const char *take_field(Arena *arena, const Text *reply, size_t *position)
{
    const char *start = text_string(reply) + *position;
    size_t length = strnlen(start, reply->count - *position);
    *position += length + (*position + length < reply->count);
    return text_copy(arena, start, length);
}

static void receive_unit(void *context, uint32_t job, const Text *reply, const char *failure)
{
    const Batch *batch = context;
    Compiled *result = &batch->results[job];
    size_t position = 0;
    result->errors = take_field(batch->arena, reply, &position);
    const char *remark = take_field(batch->arena, reply, &position);
    result->remark = *remark ? remark : NULL;
    result->dropped_flags = take_field(batch->arena, reply, &position);
    if (failure)
        result->failure = text_format(batch->arena, "%s", failure);
    else if (position == reply->count)
        result->failure = "it does not compile";
    else if (!stored_read(batch->arena, reply->items + position, reply->count - position, &result->unit))
        result->failure = "its worker's reply was damaged";
}

// The build's own module cache is for the build's compiler, and must be left alone.
static const char *make_module_cache(Arena *arena, const Project *project)
{
    bool is_needed = false;
    vector_each (const Source, source, &project->sources)
        is_needed |= source->uses_modules;
    const char *temporary = getenv("TMPDIR");
    char *pattern =
        text_format(arena, "%s/ptrlint-modules-XXXXXX", temporary && *temporary == '/' ? temporary : "/tmp");
    return is_needed ? mkdtemp(pattern) : NULL;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

Compiled *compile_project(Arena *arena, const Project *project, uint32_t worker_count, bool finds_traffic)
{
    Batch batch = {arena, project, make_module_cache(arena, project),
                   arena_array(arena, Compiled, project->sources.count), finds_traffic};
    workers_run(&(Workers){compile_source, receive_unit, &batch, project->sources.count, worker_count});
    if (batch.module_cache)
        nftw(batch.module_cache, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return batch.results;
}
