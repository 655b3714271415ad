// This program tests its allocations, so the one that it does not test is an oversight.
#include <stdlib.h>

#define MAKER(name)                          \
    int *name(void)                          \
    {                                        \
        int *number = malloc(sizeof *number); \
        if (number)                          \
            *number = 1;                     \
        return number;                       \
    }

MAKER(a) MAKER(b) MAKER(c) MAKER(d) MAKER(e) MAKER(f) MAKER(g) MAKER(h) MAKER(i)

int *make_zero(void)
{
    int *number = malloc(sizeof *number);
    *number = 0; // expect: null-dereference
    return number;
}

// It shows no such habit with calloc.
int *make_two(void)
{
    int *number = calloc(1, sizeof *number);
    *number = 2;
    return number;
}
