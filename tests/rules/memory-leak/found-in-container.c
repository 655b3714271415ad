// What a search leaves in its output is still the container's, although the caller goes on to delete it.
#include <stdlib.h>
#include <string.h>
struct item { struct item *next, *kids, **back; const char *name; int bad; };
static int find_kid(struct item *dir, const char *name, struct item **out)
{
    for (struct item *k = dir->kids; k; k = k->next)
        if (!strcmp(k->name, name)) { *out = k; return 0; }
    return -1;
}
void item_delete(struct item *it) { *it->back = it->next; free(it); }
int apply(const struct item *, int);
int consume(struct item *dir)
{
    struct item *k;
    if (find_kid(dir, "x", &k) < 0) return 1;
    if (apply(k, 1) < 0) return -1;
    item_delete(k);
    return 0;
}
