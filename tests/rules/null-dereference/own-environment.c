// A program that sets variables may know that one is there.
#include <stdlib.h>
#include <string.h>

void choose_zone(void)
{
    setenv("TZ", "UTC", 1);
}

size_t zone_length(void)
{
    return strlen(getenv("TZ"));
}
