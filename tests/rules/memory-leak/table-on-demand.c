// A callee fills its caller's variable only while that is null, however much else it tests.
#include <stdlib.h>
struct memo { int hits; };
struct node { int a, b, c, d, e, f, g; struct node *next; };
static int touch(struct memo **m)
{
    if (!*m && !(*m = calloc(1, sizeof **m))) return -1;
    return 0;
}
static int match(struct node *n, struct memo **m)
{
    if (!n->a || !n->b || !n->c || !n->d || !n->e || !n->f || !n->g) return 2;
    return touch(m);
}
void walk(struct node *a, struct node *b)
{
    struct memo *m = NULL, *o = NULL;
    for (; a; a = a->next) if (match(a, &m)) goto out;
    for (; b; b = b->next) if (match(b, &o)) goto out;
out:
    free(m);
    free(o);
}
