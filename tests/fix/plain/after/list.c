#include "list.h"

#include <stdlib.h>

#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wnullability-completeness"
#pragma clang diagnostic ignored "-Wnullability-extension"
#endif

__attribute__((pure)) __attribute__((nonnull(1))) int list_first(PTRLINT_NOESCAPE const struct list *list) { return list->value; }

__attribute__((pure)) __attribute__((nonnull(1, 2))) int list_equal(PTRLINT_NOESCAPE const struct list *left, PTRLINT_NOESCAPE const struct list *right) { return left->value == right->value; }

__attribute__((pure)) __attribute__((nonnull(1))) struct list * PTRLINT_NULLABLE
list_find(struct list *list, int value)
{
    if (list->value != value)
        return NULL;
    return list;
}

__attribute__((malloc)) char *list_buffer(size_t size) { return malloc(size); }

void list_each(PTRLINT_NOESCAPE char *const *names, void (*PTRLINT_NULLABLE visit)(char *)) { if (visit) visit(*names); }

__attribute__((cold, noreturn)) void list_fail(void) { abort(); }

#ifdef __clang__
#pragma clang diagnostic pop
#endif
