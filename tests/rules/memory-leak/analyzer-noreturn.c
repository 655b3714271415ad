// A project marks the reporter of its failed checks, so that analysers do not look beyond it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void check_failed(const char *what) __attribute__((analyzer_noreturn));
void unseen_failed(const char *what) __attribute__((analyzer_noreturn));

void check_failed(const char *what) { fputs(what, stderr); }

int by_checks(const char *name, int size)
{
    char *copy = strdup(name);
    if (size < 0) {
        check_failed("size");
        return -1;
    }
    if (size > 80) {
        unseen_failed("size");
        return -1;
    }
    free(copy);
    return 0;
}

int by_message(const char *name, int size)
{
    char *copy = strdup(name); // expect: memory-leak
    if (size < 0) {
        fputs("size", stderr);
        return -1;
    }
    free(copy);
    return 0;
}
