// A result that is null on a shortage, and for another reason too, needs one test and gets one warning.
#include <stdlib.h>
#include <string.h>

const char *find_root(void);

static char *copy_root(void)
{
    const char *root = find_root();
    return root ? strdup(root) : NULL;
}

#define TESTED(name) void name(void) { char *path = copy_root(); if (path) free(path); }
TESTED(a) TESTED(b) TESTED(c) TESTED(d) TESTED(e) TESTED(f) TESTED(g) TESTED(h) TESTED(i) TESTED(j)

size_t root_length(void)
{
    char *path = copy_root();
    size_t length = strlen(path); // expect: nonnull-violation
    free(path);
    return length;
}
