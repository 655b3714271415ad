// The exit follows an insertion that has succeeded, although the other side still uses the block.
#include <stdio.h>
#include <stdlib.h>
struct rec { struct rec *next; long key; };
static int add(struct rec **list, struct rec *r)
{
    for (struct rec *p = *list; p; p = p->next)
        if (p->key == r->key) return -17;
    r->next = *list;
    *list = r;
    return 0;
}
int record(struct rec **list, long key)
{
    int e = 0;
    struct rec *r = calloc(1, sizeof *r);
    if (!r) return -12;
    r->key = key;
    if (!key) goto drop;
    e = add(list, r);
    if (e < 0) {
        printf("cannot add %ld\n", r->key);
        goto drop;
    }
done:
    return e;
drop:
    free(r);
    goto done;
}
