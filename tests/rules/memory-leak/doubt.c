// Paths that lose a pointer, but that the program rules out in a way which the path does not show.
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *name_lookup(int id);

// The first call makes the name, and later ones lend it.
static char *name_of(int id)
{
    char *known = name_lookup(id);
    return known ? known : strdup("unknown");
}

void print_name(int id)
{
    char *name = name_of(id);
    if (name)
        puts(name);
}

static char *read_all(size_t *length)
{
    char *buffer = malloc(100);
    *length = buffer ? strlen(strcpy(buffer, name_lookup(0))) : 0;
    return buffer;
}

void print_all(void)
{
    size_t length;
    char *text = read_all(&length);
    if (length == 0)
        return;
    puts(text);
    free(text);
}

void print_number(int number)
{
    char *text;
    if (asprintf(&text, "%d", number) <= 0)
        return;
    puts(text);
    free(text);
}

void print_number_and_forget(int number)
{
    char *text;
    if (asprintf(&text, "%d", number) <= 0) // expect: memory-leak
        return;
    puts(text);
}
