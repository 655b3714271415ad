// A reporter that exits only when it is told to, in a program whose reports lead back to themselves.
#include <stdio.h>
#include <stdlib.h>

void flush_output(void);

static void report(int is_fatal, const char *message)
{
    flush_output();
    fputs(message, stderr);
    if (is_fatal)
        exit(2);
}

static void die(const char *message) { report(1, message); }
static void warn(const char *message) { report(0, message); }

void flush_output(void)
{
    if (fflush(stdout))
        die("cannot write");
    if (ferror(stdout))
        warn("output was lost");
}

int after_death(int *numbers, int count)
{
    if (!count) {
        free(numbers);
        die("no numbers");
    }
    return numbers[0];
}

int after_warning(int *numbers, int count)
{
    if (!count) {
        free(numbers);
        warn("no numbers");
    }
    return numbers[0]; // expect: use-after-free
}
