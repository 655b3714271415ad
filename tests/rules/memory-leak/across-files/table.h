#pragma once
#include <stdbool.h>

struct table;
struct table *table_new(void);
void table_free(struct table *table);
// Copies the key, and takes the value over if it returns true.
bool table_put(struct table *table, const char *key, char *value);
char *table_take(struct table *table, const char *key);
