// A pointer that is called with two arguments does not hold `free`.
#include <stdlib.h>

typedef union {
    void (*plain)(void *);
    void (*with_context)(void *, void *);
} Deallocator;

static int work(void *context, void (*release)(void *, void *))
{
    Deallocator either = {.with_context = release};
    void *block = malloc(8);
    if (!block)
        return -1;
    if (context)
        either.with_context(context, block);
    else
        either.plain(block);
    return 0;
}

int work_plainly(void *context)
{
    Deallocator either = {.plain = free};
    return work(context, either.with_context);
}
