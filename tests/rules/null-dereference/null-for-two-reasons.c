// A result that is null on a shortage, and for another reason too, needs one test and gets one warning.
#include <stdlib.h>
#include <string.h>

const char *find_root(void);

static char *copy_root(void)
{
    const char *root = find_root();
    return root ? strdup(root) : NULL;
}

#define TESTED { char *path = copy_root(); if (path) free(path); }
void tests_ten(void) { TESTED TESTED TESTED TESTED TESTED TESTED TESTED TESTED TESTED TESTED }

size_t root_length(void)
{
    char *path = copy_root();
    size_t length = strlen(path); // expect: nonnull-violation
    free(path);
    return length;
}
