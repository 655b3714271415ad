#include "driver/compile.h"

#include "driver/module_cache.h"
#include "driver/workers.h"
#include "ir/stored.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Arena *arena;
    const Project *project;
    const CompileRequest *request;
    const char *module_cache; // or null
    Compiled *results;
} Batch;

static void append_field(Arena *arena, Text *reply, const char *field)
{
    text_append_bytes(arena, reply, field, strlen(field) + 1);
}

// A reply is the errors, the number of the last attempt and the dropped flags as strings, and then the unit
// if there is one.
static void compile_source(void *context, uint32_t job, Arena *arena, Text *reply)
{
    const Batch *batch = context;
    const Source *source = &batch->project->sources.items[job];
    Unit unit = {0};
    CompilationLog log = {0};
    bool compiled = false;
    uint32_t attempt = 0;
    for (; attempt < source->attempts.count && !compiled; attempt++) {
        Compilation compilation = source->attempts.items[attempt].compilation;
        compilation.finds_traffic = batch->request->finds_traffic;
        compilation.edited_files = batch->request->edited_files;
        module_cache_use(arena, batch->module_cache, &compilation);
        log = (CompilationLog){0};
        compiled = frontend_compile(arena, &compilation, &unit, &log);
    }
    append_field(arena, reply, text_string(&log.errors));
    append_field(arena, reply, text_format(arena, "%u", attempt - 1));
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
    unsigned long attempt = strtoul(take_field(batch->arena, reply, &position), NULL, 10);
    result->dropped_flags = take_field(batch->arena, reply, &position);
    if (failure)
        result->failure = text_format(batch->arena, "%s", failure);
    else if (position == reply->count)
        result->failure = "it does not compile";
    else if (!stored_read(batch->arena, reply->items + position, reply->count - position, &result->unit))
        result->failure = "its worker's reply was damaged";
    else
        result->attempt = &batch->project->sources.items[job].attempts.items[attempt];
}

Compiled *compile_project(Arena *arena, const Project *project, const CompileRequest *request)
{
    Batch batch = {arena, project, request, module_cache_make(arena, project),
                   arena_array(arena, Compiled, project->sources.count)};
    workers_run(
        &(Workers){compile_source, receive_unit, &batch, project->sources.count, request->worker_count});
    module_cache_remove(batch.module_cache);
    return batch.results;
}
