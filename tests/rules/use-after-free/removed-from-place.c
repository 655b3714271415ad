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

// A callee that writes some other output has not replaced the element.
static void finish(char *text, char **rest)
{
    *rest = NULL;
    free(text);
}
char first_of(char **lines, int index)
{
    char *rest;
    finish(lines[index], &rest);
    return *lines[index]; // expect: use-after-free
}
