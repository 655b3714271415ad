// The allocator behind the hook notes its failure in a buffer, which grows through the same hook.
#include <stdlib.h>

struct text { char *bytes; size_t size; };
struct allocator { void *(*resize)(void *, size_t); } allocator;

int text_grow(struct text *text, size_t size)
{
    char *bytes = allocator.resize(text->bytes, size);
    if (!bytes)
        return -1;
    text->bytes = bytes;
    text->size = size;
    return 0;
}

static struct text last_error;

static void note_shortage(void)
{
    if (!last_error.size)
        text_grow(&last_error, 80);
}

static void *resize(void *old, size_t size)
{
    void *new = realloc(old, size);
    if (!new)
        note_shortage();
    return new;
}

void start(void)
{
    allocator.resize = resize;
}

int has_room(size_t size)
{
    struct text trial = {0};
    return text_grow(&trial, size) == 0; // expect: memory-leak
}
