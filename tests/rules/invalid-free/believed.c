// Only its callers show that `handle_new` allocates, so nothing says that its result is the start of a block.
#include <stddef.h>
#include <stdlib.h>

struct record {
    long size;
    int handle;
};

struct record *record_fetch(void);

static int *handle_new(void)
{
    struct record *record = record_fetch();
    return record ? &record->handle : NULL;
}

static void handle_free(int *handle)
{
    free((char *)handle - offsetof(struct record, handle));
}

void first(void)
{
    int *handle = handle_new();
    if (handle)
        handle_free(handle);
}

void second(void)
{
    int *handle = handle_new();
    if (handle)
        handle_free(handle);
}
