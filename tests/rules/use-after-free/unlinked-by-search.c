// The callee finds the very place that the node was read from, and overwrites it.
#include <stdlib.h>
struct plugin { struct plugin *next; int owner; };
struct plugin *plugins;
static void retire(struct plugin *p)
{
    for (struct plugin **at = &plugins; *at; at = &(*at)->next)
        if (*at == p) { *at = (*at)->next; break; }
    free(p);
}
void retire_owned(int owner)
{
    for (struct plugin **at = &plugins; *at;)
        if ((*at)->owner == owner) retire(*at);
        else at = &(*at)->next;
}
