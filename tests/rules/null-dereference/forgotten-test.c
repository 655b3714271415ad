// This program tests its allocations, so the one that it does not test is an oversight.
#include <stdlib.h>

#define ADD(index) { int *number = malloc(sizeof *number); if (number) numbers[index] = number; }

void fill(int **numbers)
{
    ADD(0) ADD(1) ADD(2) ADD(3) ADD(4) ADD(5) ADD(6) ADD(7) ADD(8);
}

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
