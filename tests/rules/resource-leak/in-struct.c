// A callee that frees one member of a struct may free the others with it, but closes no file by that.
#include <stdio.h>
#include <stdlib.h>

struct status {
    FILE *output;
    char *text;
};

static void free_text(struct status *status)
{
    free(status->text);
}

static void finish(struct status *status)
{
    free(status->text);
    fclose(status->output);
}

static struct status *current;

static void print(struct status *status, int flags)
{
    current = flags ? status : NULL;
    fputs("status", status->output);
    current = NULL;
}

int write_status(const char *path, int flags)
{
    struct status status = {0};
    status.output = fopen(path, "w"); // expect: resource-leak
    if (!status.output)
        return -1;
    print(&status, flags);
    free_text(&status);
    return 0;
}

int write_and_close(const char *path, int flags)
{
    struct status status = {0};
    status.output = fopen(path, "w");
    if (!status.output)
        return -1;
    print(&status, flags);
    finish(&status);
    return 0;
}
