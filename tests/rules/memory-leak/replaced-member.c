// A function that frees what it has taken out of a member must also do so when it fails.
#include <stdlib.h>
#include <string.h>

struct table { char *slots; size_t size; int is_borrowed; };

int grow(struct table *table)
{
    char *old = table->slots;
    table->slots = malloc(2 * table->size);
    if (!table->slots)
        return -1; // expect: memory-leak
    memcpy(table->slots, old, table->size);
    free(old);
    return 0;
}

int grow_or_restore(struct table *table)
{
    char *old = table->slots;
    table->slots = malloc(2 * table->size);
    if (!table->slots) {
        table->slots = old;
        return -1;
    }
    memcpy(table->slots, old, table->size);
    free(old);
    return 0;
}

int replace(struct table *table, char *slots)
{
    char *old = table->slots;
    table->slots = slots;
    if (table->is_borrowed)
        return 1;
    free(old);
    return 1;
}

int resize(struct table *table, size_t size)
{
    char *old = table->slots;
    table->slots = realloc(old, size);
    if (table->slots)
        return 0;
    free(old);
    return -1;
}

int grow_or_restore_all(struct table *table)
{
    struct table saved = *table;
    char *old = table->slots;
    table->slots = malloc(2 * table->size);
    if (!table->slots) {
        *table = saved;
        return -1;
    }
    free(old);
    return 0;
}
