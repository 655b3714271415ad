// These functions give their result away, although the engine loses sight of it on the way.
#include <stdlib.h>
#include <string.h>

struct buffer {
    size_t length;
    char *text;
};

void buffer_release(struct buffer *buffer)
{
    free(buffer->text);
    *buffer = (struct buffer){0};
}

static char *buffer_detach(struct buffer *buffer)
{
    char *text = buffer->text;
    *buffer = (struct buffer){0};
    return text;
}

int capture_output(const char *command, struct buffer *output);

static char *describe(const char *command)
{
    struct buffer output = {0};
    if (capture_output(command, &output) < 0)
        return NULL;
    return buffer_detach(&output);
}

size_t description_length(const char *command)
{
    char *description = describe(command); // expect: memory-leak
    return description ? strlen(description) : 0;
}

// A cursor that a struct hands out is nobody's to free.
struct reader {
    char *cursor;
    char **marks;
};

void reader_refill(struct reader *reader);

static char *reader_next(struct reader *reader)
{
    reader_refill(reader);
    *reader->marks = reader->cursor;
    return reader->cursor;
}

int first_byte(char **marks)
{
    struct reader reader = {.marks = marks};
    return *reader_next(&reader);
}
