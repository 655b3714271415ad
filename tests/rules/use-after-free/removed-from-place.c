// A callee that frees a node has also taken it out of the place that it was given.
#include <stdlib.h>
struct tree { struct tree *sibling, *kids; };
void prune(struct tree **slot)
{
    struct tree *t = *slot, **at = &t->kids;
    for (struct tree *k = *at; k; k = *at) {
        prune(at);
        if (*at == k) at = &k->sibling;
    }
    *slot = t->sibling;
    free(t);
}
