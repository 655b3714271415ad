// A callee makes a table only while its caller has none. Its summary is a sample, but no path that has been
// left out replaces a table.
#include <stdlib.h>

struct table { int count; };
int check(int key);

static int is_paired(int kind, int key)
{
    return (kind == 1 && key == 2) || (kind == 2 && key == 4) || (kind == 3 && key == 6) ||
           (kind == 4 && key == 8) || (kind == 5 && key == 10) || (kind == 6 && key == 12);
}

static int remember(struct table **table, int kind, int key)
{
    if (!is_paired(kind, key) || check(key))
        return -1;
    if (*table)
        return 1;
    *table = calloc(1, sizeof **table);
    return *table ? 0 : -1;
}

void remember_two(int kind, int first, int second)
{
    struct table *table = NULL;
    if (remember(&table, kind, first) == 0)
        remember(&table, kind, second);
    free(table);
}

void remember_one(int kind, int key)
{
    struct table *table = NULL;
    remember(&table, kind, key); // expect: memory-leak
}
