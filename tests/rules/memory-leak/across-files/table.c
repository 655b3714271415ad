#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "table.h"

struct entry {
    struct entry *next;
    char *key, *value;
};

struct table {
    struct entry *buckets[16];
};

static unsigned hash(const char *key)
{
    unsigned sum = 0;
    while (*key)
        sum = sum * 31 + *key++;
    return sum % 16;
}

struct table *table_new(void)
{
    return calloc(1, sizeof(struct table));
}

void table_free(struct table *table)
{
    for (int i = 0; i < 16; i++) {
        struct entry *next;
        for (struct entry *entry = table->buckets[i]; entry; entry = next) {
            next = entry->next;
            free(entry->key);
            free(entry->value);
            free(entry);
        }
    }
    free(table);
}

bool table_put(struct table *table, const char *key, char *value)
{
    struct entry *entry = malloc(sizeof *entry);
    if (!entry)
        return false;
    if (!(entry->key = strdup(key))) {
        free(entry);
        return false;
    }
    unsigned slot = hash(key);
    entry->value = value;
    entry->next = table->buckets[slot];
    table->buckets[slot] = entry;
    return true;
}

char *table_take(struct table *table, const char *key)
{
    for (struct entry **link = &table->buckets[hash(key)]; *link; link = &(*link)->next) {
        struct entry *entry = *link;
        if (strcmp(entry->key, key))
            continue;
        char *value = entry->value;
        *link = entry->next;
        free(entry->key);
        free(entry);
        return value;
    }
    return NULL;
}
