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

static int describe(int id, char **text)
{
    *text = strdup(name_lookup(id));
    return 0;
}

void print_description(int id)
{
    char *text = NULL;
    describe(id, &text);
    if (!text || !*text)
        return;
    puts(text);
    free(text);
}

struct parser {
    int error;
};

void parser_advance(struct parser *parser);

static char *parse_word(struct parser *parser)
{
    parser_advance(parser);
    return malloc(8);
}

void print_word(struct parser *parser)
{
    char *word = parse_word(parser);
    if (parser->error)
        return;
    free(word);
}

static void copy_name(int id, char **buffer, size_t size)
{
    const char *name = name_lookup(id);
    if (!*buffer || strlen(name) >= size)
        *buffer = malloc(strlen(name) + 1);
    strcpy(*buffer, name);
}

void copy_into_own(int id, char *buffer)
{
    copy_name(id, &buffer, 4096);
}

void copy_into_new(int id)
{
    char *buffer = NULL;
    copy_name(id, &buffer, 0); // expect: memory-leak
}

struct link {
    struct link *next;
    char *name;
};

void print_in_reverse(int count)
{
    struct link *names = NULL;
    for (int id = 0; id < count; id++) {
        struct link *link = alloca(sizeof *link);
        link->name = strdup(name_lookup(id));
        link->next = names;
        names = link;
    }
    for (; names; names = names->next)
        free(names->name);
}
