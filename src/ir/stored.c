#include "ir/stored.h"

#include <string.h>

static void transfer_function(Stream *stream, IrFunction *function)
{
    STREAM_VALUE(stream, function->head);
    STREAM_VALUE(stream, function->digests);
    STREAM_ITEMS(stream, &function->inputs);
    STREAM_ITEMS(stream, &function->slots);
    STREAM_ITEMS(stream, &function->blocks);
    STREAM_ITEMS(stream, &function->instructions);
    STREAM_ITEMS(stream, &function->operands);
    STREAM_ITEMS(stream, &function->operand_names);
    STREAM_ITEMS(stream, &function->edges);
    STREAM_ITEMS(stream, &function->assignments);
}

// The project may have moved, so what is read gets a new string.
static void transfer_path(Stream *stream, Unit *unit, StringId *id)
{
    const char *path = stream->output ? unit_string(unit, *id) : NULL;
    stream_string(stream, &path);
    if (stream->output ||
        (*id < unit->strings.count && strncmp(unit_string(unit, *id), path, unit->strings.count - *id) == 0))
        return;
    *id = unit->strings.count;
    text_append_bytes(stream->arena, &unit->strings, path, strlen(path) + 1);
}

void stored_transfer(Stream *stream, Unit *unit)
{
    STREAM_VALUE(stream, unit->source);
    STREAM_VALUE(stream, unit->pointer_size);
    STREAM_VALUE(stream, unit->uses_arc);
    STREAM_VALUE(stream, unit->has_exceptions);
    STREAM_ITEMS(stream, &unit->strings);
    STREAM_ITEMS(stream, &unit->files);
    STREAM_ITEMS(stream, &unit->spans);
    STREAM_ITEMS(stream, &unit->parameters);
    STREAM_ITEMS(stream, &unit->signatures);
    STREAM_ITEMS(stream, &unit->symbols);
    STREAM_ITEMS(stream, &unit->initializers);
    STREAM_ITEMS(stream, &unit->scalars);
    STREAM_ITEMS(stream, &unit->arguments);
    STREAM_ITEMS(stream, &unit->sites);
    STREAM_ITEMS(stream, &unit->fields);
    STREAM_ITEMS(stream, &unit->classes);
    STREAM_ITEMS(stream, &unit->methods);
    STREAM_ITEMS(stream, &unit->conformances);
    STREAM_ITEMS(stream, &unit->block_parameters);
    STREAM_ITEMS(stream, &unit->instance_variables);
    STREAM_ITEMS(stream, &unit->traffic);
    STREAM_LENGTH(stream, &unit->functions);
    vector_each (IrFunction, function, &unit->functions)
        transfer_function(stream, function);
    transfer_path(stream, unit, &unit->source);
    vector_each (SourceFile, file, &unit->files)
        transfer_path(stream, unit, &file->path);
}
