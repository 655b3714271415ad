// Turns data into bytes and back. One description of a format serves both directions.
#ifndef PTRLINT_SUPPORT_STREAM_H
#define PTRLINT_SUPPORT_STREAM_H

#include "support/text.h"

#include <string.h>

// What is read points into the input, which must be aligned as an arena's memory is.
typedef struct Stream {
    Arena *arena;
    const char *root; // a folder that strings name as a mark, so that the bytes hold when it moves
    Text *output;     // null when reading
    Text input;
    size_t position;
    bool is_cut_short;
} Stream;

// Returns the next bytes of the input, or null when it has not so many.
static inline char *stream_take(Stream *stream, size_t size)
{
    stream->is_cut_short |= size > stream->input.count - stream->position;
    if (stream->is_cut_short || !stream->input.items)
        return NULL;
    stream->position += size;
    return stream->input.items + stream->position - size;
}

static inline void stream_bytes(Stream *stream, void *bytes, size_t size)
{
    if (stream->output) {
        text_append_bytes(stream->arena, stream->output, bytes, size);
        return;
    }
    const char *taken = stream_take(stream, size);
    if (taken)
        memcpy(bytes, taken, size);
    else
        memset(bytes, 0, size);
}

// A number takes fewer bytes when it is near zero.
void stream_write_number(Stream *stream, uint64_t number);
uint64_t stream_read_number(Stream *stream);

// For a value of at most 8 bytes, which is returned as a number. Most take one byte, and millions are read.
static inline uint64_t stream_number(Stream *stream, void *value, size_t size)
{
    uint64_t number = 0;
    if (stream->output) {
        memcpy(&number, value, size);
        stream_write_number(stream, number);
        return number;
    }
    bool is_short = stream->position < stream->input.count && !(stream->input.items[stream->position] & 0x81);
    number = is_short ? (uint64_t)stream->input.items[stream->position++] >> 1 : stream_read_number(stream);
    memcpy(value, &number, size);
    return number;
}

void stream_string(Stream *stream, const char **string);

// Both transfer a vector's length, and return its items. The first leaves those for the caller to transfer.
void *stream_length(Stream *stream, void *items, uint32_t *count, size_t size);
void *stream_items(Stream *stream, void *items, uint32_t *count, size_t size);

// Whether all of the input has been read, and no more.
bool stream_is_whole(const Stream *stream);

#define STREAM_VALUE(stream, value) stream_bytes((stream), &(value), sizeof(value))
#define STREAM_LENGTH(stream, vector) \
    ((vector)->items = stream_length((stream), (vector)->items, &(vector)->count, sizeof *(vector)->items))
#define STREAM_ITEMS(stream, vector) \
    ((vector)->items = stream_items((stream), (vector)->items, &(vector)->count, sizeof *(vector)->items))

#endif
