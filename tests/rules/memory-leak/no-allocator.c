// A callee allocates only from a zone that it is given. Its summary is a sample that has no case for the
// calls here, which get what all the cases allocate unless they pass no zone.
#include <stdlib.h>

struct zone;
int is_taken(int key);

static int convert(char **text, struct zone *zone, int *length, int key)
{
    if (zone)
        *text = malloc(16);
    if (length)
        *length = key;
    while (is_taken(key))
        key++;
    return 0;
}

void convert_in_place(char *buffer)
{
    convert(&buffer, NULL, NULL, 12);
}

void convert_and_lose(struct zone *zone)
{
    char *text;
    convert(&text, zone, NULL, 12); // expect: memory-leak
}
