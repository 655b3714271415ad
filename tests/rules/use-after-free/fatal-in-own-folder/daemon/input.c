#include <stdlib.h>

void interrupt(void);

int daemon_first(int *numbers, int count)
{
    if (!count) {
        free(numbers);
        interrupt();
    }
    return numbers[0]; // expect: use-after-free
}
