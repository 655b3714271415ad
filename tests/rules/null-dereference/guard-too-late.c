// A guard promises callers that null is refused, but a use comes before it.
#include <string.h>

struct device { int id; };
struct buffer { struct device *device; int size; };

int buffer_release(struct buffer *buffer)
{
    struct device *device = buffer->device; // expect: null-dereference
    if (!buffer)
        return -1;
    return device->id;
}

static int is_empty(const struct buffer *buffer)
{
    return !buffer->size;
}

int buffer_send(const struct buffer *buffer, const char *text)
{
    if (is_empty(buffer)) // expect: null-dereference
        return 0;
    if (!text || !buffer)
        return -1;
    return (int)strlen(text);
}

int buffer_address(struct buffer *buffer)
{
    int *size = &buffer->size;
    if (!buffer)
        return -1;
    return *size;
}

int buffer_sometimes(struct buffer *buffer, int is_there)
{
    int size = is_there ? buffer->size : 0;
    if (!buffer)
        return -1;
    return size;
}

// Every caller is in view, and none passes null.
static int needless(struct buffer *buffer)
{
    int size = buffer->size;
    if (!buffer)
        return -1;
    return size;
}

int buffer_of_one(void)
{
    return needless(&(struct buffer){.size = 1});
}

#define FAIL(buffer) \
    if (!(buffer))   \
    return -1

int buffer_check(struct buffer *buffer)
{
    if (buffer->size < 0)
        FAIL(buffer);
    return 0;
}

_Noreturn void finish(int status);

// The test only keeps a compiler from saying that the return is unreachable.
int buffer_exit(struct buffer *buffer)
{
    int size = buffer->size;
    if (buffer)
        finish(size);
    return 0;
}
