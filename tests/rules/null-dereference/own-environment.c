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

size_t home_length(void)
{
    return strlen(getenv("HOME")); // expect: null-dereference
}

static void require(const char *name)
{
    if (!getenv(name))
        exit(1);
}

size_t user_length(void)
{
    require("USER");
    return strlen(getenv("USER"));
}
