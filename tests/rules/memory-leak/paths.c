#define _GNU_SOURCE
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int check(const char *text);

int early_return(const char *text)
{
    char *copy = strdup(text); // expect: memory-leak
    if (!copy)
        return -1;
    if (copy[0] == '#')
        return 0;
    puts(copy);
    free(copy);
    return 1;
}

int second_allocation(size_t count)
{
    int *keys = calloc(count, sizeof *keys); // expect: memory-leak
    int *values = calloc(count, sizeof *values);
    if (!values)
        return -1;
    free(keys);
    free(values);
    return 0;
}

int wrong_label(const char *path)
{
    int status = -1;
    char *line = malloc(80); // expect: memory-leak
    if (!line)
        goto out;
    FILE *file = fopen(path, "r");
    if (!file)
        goto out;
    status = fgets(line, 80, file) != NULL;
    fclose(file);
    free(line);
out:
    return status;
}

void skipped_by_continue(char **names, int count)
{
    for (int i = 0; i < count; i++) {
        char *name = strdup(names[i]); // expect: memory-leak
        if (!name || name[0] == '.')
            continue;
        puts(name);
        free(name);
    }
}

void reassigned(const char *custom)
{
    char *title = strdup("untitled"); // expect: memory-leak
    if (custom)
        title = strdup(custom);
    free(title);
}

void never_kept(const char *text)
{
    printf("%s\n", strndup(text, 10)); // expect: memory-leak
}

int realloc_over_itself(size_t size)
{
    char *data = malloc(16); // expect: memory-leak
    if (!data)
        return -1;
    data = realloc(data, size + 16);
    if (!data)
        return -1;
    free(data);
    return 0;
}

int one_case(int kind)
{
    char *scratch = malloc(32); // expect: memory-leak
    switch (kind) {
    case 0:
        free(scratch);
        return 0;
    case 1:
        return 1;
    default:
        free(scratch);
        return -1;
    }
}

void formatted(int id)
{
    char *name;
    if (asprintf(&name, "job-%d", id) < 0) // expect: memory-leak
        return;
    puts(name);
}

int count_lines(FILE *file)
{
    char *line = NULL;
    size_t size = 0;
    int count = 0;
    while (getline(&line, &size, file) > 0) // expect: memory-leak
        count++;
    return count;
}

bool is_in_home(const char *path)
{
    char *real = realpath(path, NULL); // expect: memory-leak
    return real && strncmp(real, "/home/", 6) == 0;
}

void only_the_last(int count)
{
    char *label = NULL;
    for (int i = 0; i < count; i++)
        label = malloc(16); // expect: memory-leak
    free(label);
}

int aligned(void)
{
    void *block;
    if (posix_memalign(&block, 64, 4096)) // expect: memory-leak
        return -1;
    memset(block, 0, 4096);
    return 0;
}
