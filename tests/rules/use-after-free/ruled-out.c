#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// asprintf fails with -1 and no other number.
char *join(int count, char **words)
{
    char *joined = NULL;
    for (int index = 0; index < count; index++) {
        char *old = joined;
        int length = asprintf(&joined, "%s,%s", old ? old : "", words[index]);
        free(old);
        if (length == -1)
            return NULL;
    }
    return joined;
}

// What strlen has survived is not null.
void show(const char *name, int is_copied)
{
    const char *original = NULL;
    if (is_copied) {
        char *copy = malloc(strlen(name) + 1);
        if (!copy)
            return;
        original = name;
        name = copy;
        free(copy);
    }
    puts(original ? original : name);
}

// The callee hands out its buffer as it is after the last time that it has grown.
struct reader { char *bytes; size_t capacity; };
long next_part(void);

static int fetch(struct reader *reader, char **text)
{
    size_t used = 0;
    for (long size; (size = next_part()) > 0; used += size) {
        if (reader->capacity < used + size) {
            reader->capacity = used + size;
            reader->bytes = realloc(reader->bytes, reader->capacity);
            if (!reader->bytes)
                exit(1);
        }
    }
    if (used)
        *text = reader->bytes;
    return next_part();
}

int count_settings(struct reader *reader)
{
    char *text;
    int count = 0;
    while (fetch(reader, &text) > 0 && strchr(text, '='))
        count++;
    return count;
}
