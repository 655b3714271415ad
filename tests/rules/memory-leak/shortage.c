#include <stdlib.h>
#include <string.h>

int verify(const char *text __attribute__((noescape)));

// Of the ways to the loss, the one that needs no allocation to fail is shown.
int load(const char *name)
{
    int status = -1;
    char *path = strdup(name); // expect: memory-leak
    if (!path)
        return -1;
    char *scratch = malloc(64);
    if (!scratch || verify(name) < 0)
        goto out;
    free(path);
    status = 0;
out:
    free(scratch);
    return status;
}

int load_pair(const char *name)
{
    char *first = strdup(name); // expect: memory-leak
    if (!first)
        return -1;
    char *second = strdup(name);
    if (!second)
        return -1;
    free(first);
    free(second);
    return 0;
}
