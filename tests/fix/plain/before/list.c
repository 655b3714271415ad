#include "list.h"

#include <stdlib.h>

int list_first(struct list *list) { return list->value; }

int list_equal(const struct list *left, const struct list *right) { return left->value == right->value; }

struct list *
list_find(struct list *list, int value)
{
    if (list->value != value)
        return NULL;
    return list;
}

char *list_buffer(size_t size) { return malloc(size); }

void list_each(char **names, void (*visit)(char *)) { if (visit) visit(*names); }

void list_fail(void) { abort(); }
