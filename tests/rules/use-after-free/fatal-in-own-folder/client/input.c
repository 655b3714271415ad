#include <stdlib.h>

void interrupt(void);

int client_first(int *numbers, int count)
{
    if (!count) {
        free(numbers);
        interrupt();
    }
    return numbers[0];
}
