#include <stdlib.h>

void queue_post(char *message);
void ignore(char *message);

void announce(void)
{
    queue_post(malloc(8));
    ignore(malloc(8)); // expect: memory-leak
}
