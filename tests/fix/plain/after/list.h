/* Lists. */

#ifndef LIST_H
#define LIST_H

#include <stddef.h>

#ifndef PTRLINT_NULLABLE
#ifdef __clang__
#define PTRLINT_NULLABLE _Nullable
#else
#define PTRLINT_NULLABLE
#endif
#endif

#ifndef PTRLINT_NOESCAPE
#ifdef __clang__
#define PTRLINT_NOESCAPE __attribute__((noescape))
#else
#define PTRLINT_NOESCAPE
#endif
#endif

#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wnullability-completeness"
#pragma clang diagnostic ignored "-Wnullability-extension"
#endif

struct list { struct list *next; int value; };

extern __attribute__((pure)) __attribute__((nonnull(1))) int list_first(PTRLINT_NOESCAPE const struct list *);
int list_equal(PTRLINT_NOESCAPE const struct list *left, PTRLINT_NOESCAPE const struct list *right) __attribute__((pure)) __attribute__((nonnull(1, 2))), list_count;
__attribute__((pure)) __attribute__((nonnull(1))) struct list * PTRLINT_NULLABLE (list_find)(struct list *list, int value);
__attribute__((malloc)) char *list_buffer(size_t size);
void list_each(PTRLINT_NOESCAPE char *const *names, void (*PTRLINT_NULLABLE visit)(char *));
__attribute__((cold, noreturn)) void list_fail(void);

#ifdef __clang__
#pragma clang diagnostic pop
#endif

#endif
