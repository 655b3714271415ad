// Paths from a free to a use that the program rules out, or on which the value is new again.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void reopen_as(int from, int to)
{
    close(to);
    dup2(from, to);
    write(to, "", 1);
}

void duplicate_closed(int from, int to)
{
    close(from);
    dup2(from, to); // expect: use-after-free
}

void rename_by_kind(char *name, int kind)
{
    free(name);
    switch (kind) {
    case 0:
        name = "zero";
        break;
    case 1:
        name = "one";
        break;
    }
    puts(name);
}
