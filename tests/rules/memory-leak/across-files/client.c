#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "table.h"

int table_dropped(int count)
{
    struct table *table = table_new(); // expect: memory-leak
    if (!table || count < 0)
        return -1;
    table_free(table);
    return 0;
}

bool value_refused(struct table *table)
{
    char *value = strdup("on"); // expect: memory-leak
    return table_put(table, "debug", value);
}

void key_copied(struct table *table, const char *line)
{
    char *key = strndup(line, 4); // expect: memory-leak
    if (key)
        table_put(table, key, NULL);
}

void careful(struct table *table)
{
    char *value = strdup("on");
    if (!table_put(table, "debug", value))
        free(value);
}

void taken_back(struct table *table)
{
    free(table_take(table, "debug"));
}
