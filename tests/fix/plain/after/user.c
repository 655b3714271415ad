#ifndef PTRLINT_NOESCAPE
#ifdef __clang__
#define PTRLINT_NOESCAPE __attribute__((noescape))
#else
#define PTRLINT_NOESCAPE
#endif
#endif

struct list;

__attribute__((pure)) int twice(struct list *list)
{
    extern __attribute__((pure)) __attribute__((nonnull(1))) int list_first(PTRLINT_NOESCAPE const struct list *list);
    return 2 * list_first(list);
}
