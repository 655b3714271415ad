#include "support/stream.h"

#include <string.h>

enum { ALIGNMENT = 8 };

static const char ROOT_MARK[] = "\1\2";

// LEB128, with the sign in the lowest bit.
void stream_write_number(Stream *stream, uint64_t number)
{
    Text *output = stream->output;
    vector_reserve(stream->arena, output, 2 * sizeof number);
    for (number = number << 1 ^ -(number >> 63); number >= 0x80; number >>= 7)
        output->items[output->count++] = (char)(number | 0x80);
    output->items[output->count++] = (char)number;
}

uint64_t stream_read_number(Stream *stream)
{
    uint64_t number = 0;
    const char *byte = NULL;
    for (uint32_t shift = 0; shift < 64 && (byte = stream_take(stream, 1)); shift += 7) {
        number |= (uint64_t)(*byte & 0x7f) << shift;
        if (!(*byte & 0x80))
            break;
    }
    return number >> 1 ^ -(number & 1);
}

static void append_replacing(Arena *arena, Text *text, const char *string, const char *old, const char *new)
{
    size_t size = strlen(old);
    for (const char *found = NULL; size > 1 && (found = strstr(string, old)); string = found + size) {
        bool is_whole = old == ROOT_MARK || !found[size] || found[size] == '/';
        text_append_bytes(arena, text, string, (size_t)(found - string));
        text_append(arena, text, is_whole ? new : old);
    }
    text_append_bytes(arena, text, string, strlen(string) + 1);
}

void stream_string(Stream *stream, const char **string)
{
    if (stream->output) {
        append_replacing(stream->arena, stream->output, *string, stream->root, ROOT_MARK);
        return;
    }
    const char *start = text_string(&stream->input) + stream->position;
    *string = stream_take(stream, strnlen(start, stream->input.count - stream->position) + 1) ? start : "";
    if (strstr(*string, ROOT_MARK)) {
        Text text = {0};
        vector_reserve(stream->arena, &text, strlen(start) + strlen(stream->root) + 1);
        append_replacing(stream->arena, &text, start, ROOT_MARK, stream->root);
        *string = text.items;
    }
}

void *stream_length(Stream *stream, void *items, uint32_t *count, size_t size)
{
    STREAM_VALUE(stream, *count);
    if (stream->output)
        return items;
    stream->is_cut_short |= *count > stream->input.count - stream->position;
    *count = stream->is_cut_short ? 0 : *count;
    return arena_allocate(stream->arena, *count, size);
}

void *stream_items(Stream *stream, void *items, uint32_t *count, size_t size)
{
    STREAM_VALUE(stream, *count);
    if (stream->output) {
        stream_bytes(stream, (char[ALIGNMENT]){0}, -stream->output->count % ALIGNMENT);
        stream_bytes(stream, items, *count * size);
        return items;
    }
    stream_take(stream, -stream->position % ALIGNMENT);
    items = stream_take(stream, *count * size);
    *count = items ? *count : 0;
    return items;
}

bool stream_is_whole(const Stream *stream)
{
    return !stream->is_cut_short && stream->position == stream->input.count;
}
