#include <stdio.h>
#include <stdlib.h>

void fatal(const char *message)
{
    fprintf(stderr, "daemon: %s\n", message);
    exit(1);
}
