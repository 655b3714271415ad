#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct job {
    struct job *next;
    char *name;
    int id;
};

int id_of_finished(struct job *job)
{
    free(job);
    return job->id; // expect: use-after-free
}

void mark_done(struct job *job)
{
    free(job->name);
    free(job);
    job->name = NULL; // expect: use-after-free
}

void wrong_order(struct job *job)
{
    free(job);
    free(job->name); // expect: use-after-free
}

int through_alias(struct job *job)
{
    struct job *current = job;
    free(job);
    return current->id; // expect: use-after-free
}

char through_interior(const char *text)
{
    char *copy = strdup(text);
    if (!copy)
        return 0;
    char *value = strchr(copy, '=');
    free(copy);
    if (!value)
        return 0;
    return value[1]; // expect: use-after-free
}

void free_all(struct job *head)
{
    for (struct job *job = head; job; job = job->next) // expect: use-after-free
        free(job);
}

void log_failure(char *path, int status)
{
    if (status < 0)
        free(path);
    if (status)
        fprintf(stderr, "%s failed\n", path); // expect: use-after-free
}

size_t field_length(struct job *job)
{
    free(job->name);
    return strlen(job->name); // expect: use-after-free
}

struct job copy_out(struct job *job)
{
    free(job);
    return *job; // expect: use-after-free
}

void wipe_late(char *secret, size_t size)
{
    free(secret);
    memset(secret, 0, size); // expect: use-after-free
}

int address_of_field(struct job *job)
{
    int *id = &job->id;
    free(job);
    return *id; // expect: use-after-free
}

int first_after_growth(int *values, size_t count)
{
    int *grown = realloc(values, 2 * count * sizeof *values);
    if (!grown)
        return -1;
    int first = values[0]; // expect: use-after-free
    free(grown);
    return first;
}

void falls_through(struct job *job, int command)
{
    switch (command) {
    case 0:
        free(job);
    case 1:
        job->id++; // expect: use-after-free
        break;
    }
}

void footer_after_close(FILE *out)
{
    fclose(out);
    fputs("end\n", out); // expect: use-after-free
}

static char *banner;

void show_banner_last(void)
{
    free(banner);
    puts(banner); // expect: use-after-free
}

union payload {
    char *text;
    unsigned char *bytes;
};

int through_union(union payload *payload)
{
    free(payload->text);
    return payload->bytes[0]; // expect: use-after-free
}
