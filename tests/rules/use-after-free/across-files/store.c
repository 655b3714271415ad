#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "store.h"

static void (*release_hook)(void *) = free;

void store_set_release(void (*release)(void *))
{
    release_hook = release;
}

void store_release(void *memory)
{
    release_hook(memory);
}

struct record *record_new(const char *key)
{
    struct record *record = calloc(1, sizeof *record);
    if (!record)
        abort();
    record->key = strdup(key);
    return record;
}

void record_free(struct record *record)
{
    free(record->key);
    free(record);
}

void record_print(const struct record *record)
{
    printf("%s=%d\n", record->key, record->value);
}
