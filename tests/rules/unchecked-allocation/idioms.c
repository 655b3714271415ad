#include <assert.h>
#include <stdlib.h>

int *tested(void)
{
    int *cell = malloc(sizeof *cell);
    if (cell)
        *cell = 0;
    return cell;
}

static void *xmalloc(size_t size)
{
    void *block = malloc(size);
    if (!block)
        abort();
    return block;
}

int *never_fails(void)
{
    int *cell = xmalloc(sizeof *cell);
    *cell = 0;
    return cell;
}

void *passed_on(size_t size)
{
    return malloc(size);
}

void only_freed(void)
{
    free(malloc(8));
}

int *asserted(void)
{
    int *cell = malloc(sizeof *cell);
    assert(cell);
    *cell = 0;
    return cell;
}

static void check(const void *block)
{
    if (!block)
        exit(1);
}

int *tested_by_callee(void)
{
    int *cell = malloc(sizeof *cell);
    check(cell);
    *cell = 0;
    return cell;
}

int tested_together(void)
{
    int *a = malloc(sizeof *a), *b = malloc(sizeof *b), sum = 0;
    if (a && b)
        sum = (*a = 1) + (*b = 2);
    free(a);
    free(b);
    return sum;
}
