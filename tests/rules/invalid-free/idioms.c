#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct string {
    char *data;
    size_t capacity;
    char small[16];
};

static void string_init(struct string *string)
{
    string->data = string->small;
    string->capacity = sizeof string->small;
}

static void string_release(struct string *string)
{
    if (string->data != string->small)
        free(string->data);
}

void inline_storage(void)
{
    struct string string;
    string_init(&string);
    string_release(&string);
}

static char empty[1];

static void release_text(char *text)
{
    if (text != empty)
        free(text);
}

void sentinel(const char *given)
{
    release_text(given ? strdup(given) : empty);
}

struct value {
    char *text;
    unsigned flags;
};

enum { OWNED = 1, QUOTED = 2 };

static void value_clear(struct value *value)
{
    if (value->flags & OWNED)
        free(value->text);
}

void borrowed_by_bit(void)
{
    struct value value = {"literal", QUOTED};
    value_clear(&value);
}

void there_and_back(void)
{
    char *block = malloc(32);
    if (!block)
        return;
    block += 8;
    *block = 0;
    free(block - 8);
}

static void *sized_new(size_t size)
{
    size_t *header = malloc(sizeof *header + size);
    if (!header)
        return NULL;
    *header = size;
    return header + 1;
}

static void sized_free(void *block)
{
    if (block)
        free((size_t *)block - 1);
}

void header_pair(void)
{
    sized_free(sized_new(8));
}

struct base {
    int kind;
};

struct derived {
    struct base base;
    int extra;
};

void first_member(void)
{
    struct derived *derived = malloc(sizeof *derived);
    if (derived)
        free(&derived->base);
}

void untagged(void)
{
    uintptr_t word = (uintptr_t)malloc(8) | 1;
    free((void *)(word & ~(uintptr_t)1));
}

void rewound(size_t count)
{
    char *cursor = malloc(count + 1);
    if (!cursor)
        return;
    for (size_t i = 0; i < count; i++)
        *cursor++ = 'x';
    free(cursor - count);
}

void matching_close(const char *name, bool is_command)
{
    FILE *in = is_command ? popen(name, "r") : fopen(name, "r");
    if (!in)
        return;
    if (is_command)
        pclose(in);
    else
        fclose(in);
}

struct counted {
    int refs;
};

static void counted_put(struct counted *counted)
{
    if (--counted->refs == 0)
        free(counted);
}
static struct counted immortal = {1};

void static_with_count(void)
{
    immortal.refs++;
    counted_put(&immortal);
}

static char *into_or_new(char *buffer)
{
    if (!buffer)
        buffer = malloc(16);
    if (buffer)
        *buffer = 0;
    return buffer;
}

void either_storage(void)
{
    char local[16];
    into_or_new(local);
    free(into_or_new(NULL));
}

void grown_off_the_stack(int count)
{
    int local[4], *items = local, capacity = 4;
    for (int i = 0; i < count; i++) {
        if (i == capacity) {
            int *grown = malloc(2 * capacity * sizeof *grown);
            if (!grown)
                break;
            memcpy(grown, items, capacity * sizeof *grown);
            if (items != local)
                free(items);
            items = grown;
            capacity *= 2;
        }
        items[i] = i;
    }
    if (items != local)
        free(items);
}
