// A function that tells its user what is missing, and exits, has dealt with null.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t load(const char *name)
{
    if (!name) {
        puts("usage: load FILE");
        exit(2);
    }
    return strlen(name);
}

size_t run(int count, char **arguments)
{
    const char *name = NULL;
    if (count > 1)
        name = arguments[1];
    return load(name);
}
