#include <stdlib.h>
#include <string.h>

#define SOFT_ASSERT(condition) do { if (!(condition)) return -1; } while (0)
#define NEED(condition) do { if (!(condition)) return -1; } while (0)

int first_after_assertion(const char *text, int index)
{
    char *copy = strdup(text);
    SOFT_ASSERT(index >= 0);
    free(copy);
    return 0;
}

// The way that matters is the one that is shown.
int first_after_test(const char *text, int index)
{
    char *copy = strdup(text); // expect: memory-leak
    SOFT_ASSERT(index >= 0);
    NEED(index < 80);
    free(copy);
    return 0;
}
