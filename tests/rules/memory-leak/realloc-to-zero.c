// With a size of zero, realloc frees the block, and a null result is no failure.
#include <stdlib.h>

void as_free(void)
{
    char *text = malloc(4);
    text = realloc(text, 0);
}

int tested(void)
{
    char *text = malloc(4);
    return realloc(text, 0) ? 1 : 0;
}

void careful(size_t size)
{
    char *text = malloc(4);
    char *resized = realloc(text, size);
    free(!resized && size ? text : resized);
}

void careless(size_t size)
{
    char *text = malloc(4); // expect: memory-leak
    char *resized = realloc(text, size);
    if (resized)
        free(resized);
}
