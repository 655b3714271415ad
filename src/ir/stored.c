#include "ir/stored.h"

#include "support/map.h"

#include <string.h>

// Goes up whenever a struct of the pointer IR changes.
enum { FORMAT_VERSION = 4 };

typedef struct {
    uint64_t version;
    uint64_t checksum; // of all that follows
} Header;

// One description of the format serves both directions.
typedef struct {
    Arena *arena;
    Text *output; // null when reading
    const char *input;
    size_t remaining;
    bool is_cut_short;
} Stream;

static void transfer_bytes(Stream *stream, void *bytes, size_t size)
{
    if (stream->output) {
        text_append_bytes(stream->arena, stream->output, bytes, size);
    } else if (size > stream->remaining) {
        stream->is_cut_short = true;
    } else {
        memcpy(bytes, stream->input, size);
        stream->input += size;
        stream->remaining -= size;
    }
}

// Transfers a vector's length, and returns its items: new ones when reading.
static void *transfer_length(Stream *stream, void *items, uint32_t *count, size_t size)
{
    transfer_bytes(stream, count, sizeof *count);
    if (stream->output)
        return items;
    if (*count > stream->remaining) {
        stream->is_cut_short = true;
        *count = 0;
    }
    return arena_allocate(stream->arena, *count, size);
}

#define TRANSFER_LENGTH(stream, vector) \
    ((vector)->items = transfer_length((stream), (vector)->items, &(vector)->count, sizeof *(vector)->items))

#define TRANSFER(stream, vector)      \
    (TRANSFER_LENGTH(stream, vector), \
     transfer_bytes((stream), (vector)->items, (vector)->count * sizeof *(vector)->items))

static void transfer_function(Stream *stream, Function *function)
{
    transfer_bytes(stream, &function->head, sizeof function->head);
    TRANSFER(stream, &function->inputs);
    TRANSFER(stream, &function->slots);
    TRANSFER(stream, &function->blocks);
    TRANSFER(stream, &function->instructions);
    TRANSFER(stream, &function->operands);
    TRANSFER(stream, &function->edges);
}

static void transfer_unit(Stream *stream, Unit *unit)
{
    transfer_bytes(stream, &unit->source, sizeof unit->source);
    transfer_bytes(stream, &unit->pointer_size, sizeof unit->pointer_size);
    transfer_bytes(stream, &unit->uses_arc, sizeof unit->uses_arc);
    transfer_bytes(stream, &unit->has_exceptions, sizeof unit->has_exceptions);
    TRANSFER(stream, &unit->strings);
    TRANSFER(stream, &unit->files);
    TRANSFER(stream, &unit->spans);
    TRANSFER(stream, &unit->parameters);
    TRANSFER(stream, &unit->signatures);
    TRANSFER(stream, &unit->symbols);
    TRANSFER(stream, &unit->initializers);
    TRANSFER(stream, &unit->arguments);
    TRANSFER(stream, &unit->sites);
    TRANSFER(stream, &unit->classes);
    TRANSFER(stream, &unit->instance_variables);
    TRANSFER(stream, &unit->traffic);
    TRANSFER_LENGTH(stream, &unit->functions);
    vector_each (Function, function, &unit->functions)
        transfer_function(stream, function);
}

void stored_write(Arena *arena, const Unit *unit, Text *bytes)
{
    Stream stream = {.arena = arena, .output = bytes};
    Header header = {.version = FORMAT_VERSION};
    size_t start = bytes->count;
    transfer_bytes(&stream, &header, sizeof header);
    Unit copy = *unit;
    transfer_unit(&stream, &copy);
    header.checksum = map_hash(bytes->items + start + sizeof header, bytes->count - start - sizeof header);
    memcpy(bytes->items + start, &header, sizeof header);
}

bool stored_read(Arena *arena, const char *bytes, size_t size, Unit *unit)
{
    Stream stream = {.arena = arena, .input = bytes, .remaining = size};
    Header header = {0};
    transfer_bytes(&stream, &header, sizeof header);
    if (header.version != FORMAT_VERSION || header.checksum != map_hash(stream.input, stream.remaining))
        return false;
    *unit = (Unit){0};
    transfer_unit(&stream, unit);
    return !stream.is_cut_short && !stream.remaining;
}
