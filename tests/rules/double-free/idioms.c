#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FREE(p)     \
    do {            \
        free(p);    \
        (p) = NULL; \
    } while (0)

struct pair {
    char *key, *value;
    bool owns_value;
    int fd;
};

int check(const char *text);

void cleared(char *text)
{
    if (check(text))
        FREE(text);
    free(text);
}

static void pair_clear(struct pair *pair)
{
    free(pair->key);
    free(pair->value);
    memset(pair, 0, sizeof *pair);
}

void cleared_by_memset(struct pair *pair)
{
    pair_clear(pair);
    pair_clear(pair);
}

static void pair_reset(struct pair *pair)
{
    free(pair->key);
    *pair = (struct pair){0};
}

void cleared_by_literal(struct pair *pair)
{
    pair_reset(pair);
    free(pair->key);
}

static void free_and_clear(void *address)
{
    void **pointer = address;
    free(*pointer);
    *pointer = NULL;
}

void cleared_by_callee(char *text)
{
    free_and_clear(&text);
    free_and_clear(&text);
}

void unless_same(char *original, int copy)
{
    char *text = copy ? strdup(original) : original;
    if (text != original)
        free(text);
    free(original);
}

void remembered(char *text)
{
    bool freed = false;
    if (check(text)) {
        free(text);
        freed = true;
    }
    if (!freed)
        free(text);
}

char *free_on_failed_realloc(char *text, size_t size)
{
    char *grown = realloc(text, size + 1);
    if (!grown)
        free(text);
    return grown;
}

void each_slot(char **slots, int count)
{
    for (int i = 0; i < count; i++)
        free(slots[i]);
    free(slots);
}

void until_null(char **words)
{
    for (char **word = words; *word; word++)
        free(*word);
    free(words);
}

void counting_down(char **slots, int count)
{
    while (count--)
        free(slots[count]);
}

static void pair_close(struct pair *pair)
{
    if (pair->fd >= 0)
        close(pair->fd);
    pair->fd = -1;
}

void closed_once(struct pair *pair)
{
    pair_close(pair);
    pair_close(pair);
}

void reopened(const char *a, const char *b)
{
    FILE *file = fopen(a, "r");
    if (file)
        fclose(file);
    file = fopen(b, "r");
    if (file)
        fclose(file);
}

static void drop_value(struct pair *pair)
{
    if (pair->owns_value)
        free(pair->value);
    pair->owns_value = false;
}

void flag_cleared(struct pair *pair)
{
    drop_value(pair);
    drop_value(pair);
}

void moved(struct pair *to, struct pair *from)
{
    free(to->key);
    to->key = from->key;
    from->key = NULL;
    free(from->key);
}

void swapped(char *a, char *b)
{
    char *spare = a;
    free(a);
    a = b;
    b = spare;
    free(a);
}

void one_or_two_descriptors(int in, int out)
{
    close(in);
    if (out != in)
        close(out);
}

struct stack {
    char *items[8];
    int top;
};

static char *stack_pop(struct stack *stack)
{
    return stack->items[--stack->top];
}

void pop_two(struct stack *stack)
{
    free(stack_pop(stack));
    free(stack_pop(stack));
}

struct wide {
    int a, b, c, d, e, f, g, h, i, j, k, l, m, n;
    char *text;
};

static void wide_reset(struct wide *wide)
{
    wide->a = wide->b = wide->c = wide->d = wide->e = wide->f = wide->g = 1;
    wide->h = wide->i = wide->j = wide->k = wide->l = wide->m = wide->n = 1;
    free(wide->text);
    wide->text = NULL;
}

static void wide_skip(struct wide *wide)
{
    wide_reset(wide);
}

void cleared_among_many_writes(struct wide *wide)
{
    wide_skip(wide);
    free(wide->text);
}
