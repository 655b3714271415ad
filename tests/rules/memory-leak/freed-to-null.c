// A deallocator may return null, for its callers to store. That does not make it a `realloc`.
#include <stdlib.h>

void *drop(void *block)
{
    free(block);
    return NULL;
}

struct bits {
    unsigned char *data;
};

struct plan {
    struct bits seen;
    int *steps, *costs, *limits;
};

void bits_init(struct bits *bits, int count)
{
    bits->data = count ? calloc(count, 1) : NULL;
}

void bits_free(struct bits *bits)
{
    bits->data = drop(bits->data);
}

void plan_start(struct plan *plan, int count)
{
    bits_init(&plan->seen, count);
    plan->steps = calloc(count, sizeof(int));
    plan->costs = calloc(count, sizeof(int));
    plan->limits = calloc(count, sizeof(int));
}

// The two members that it forgets are one warning.
void plan_free(struct plan *plan)
{
    bits_free(&plan->seen);
    plan->steps = drop(plan->steps);
    free(plan); // expect: memory-leak
}
