#include <stdlib.h>

void fatal(const char *message);

// Whichever program loads this, its `fatal` does not return.
int first_of(int *numbers, int count)
{
    if (!count) {
        free(numbers);
        fatal("no numbers");
    }
    return numbers[0];
}
