// The buffer reports its errors into a buffer, which makes one recursion of them all.
#include <stdlib.h>
#include <string.h>

struct text { char *bytes; size_t size; };

int text_append(struct text *text, const char *more);

static struct text last_error;
static int is_reporting;

static void report(const char *message)
{
    if (!is_reporting++)
        text_append(&last_error, message);
    is_reporting--;
}

static int text_resize(struct text *text, size_t size)
{
    char *bytes = realloc(text->bytes, size);
    if (!bytes) {
        report("out of memory");
        return -1;
    }
    text->bytes = bytes;
    return 0;
}

static int text_grow(struct text *text, size_t more)
{
    return text_resize(text, text->size + more + 1);
}

int text_append(struct text *text, const char *more)
{
    if (text_grow(text, strlen(more)) < 0)
        return -1;
    strcpy(text->bytes + text->size, more);
    text->size += strlen(more);
    return 0;
}

int is_long(const char *name)
{
    struct text path = {0};
    if (text_append(&path, name) < 0) // expect: memory-leak
        return -1;
    if (path.size > 100)
        return 1;
    free(path.bytes);
    return 0;
}
