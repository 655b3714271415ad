// A member is freed through a local whose address a callee gets.
#include <stdlib.h>
#include <string.h>
struct opt { struct opt *next; };
struct client { char *host, *user; struct opt *opts; };
static void opt_free(struct opt **o) { free(*o); *o = NULL; }
void opts_free(struct opt **head)
{
    struct opt *o = *head, *next;
    while (o) { next = o->next; opt_free(&o); o = next; }
    *head = NULL;
}
int opts_make(struct opt **out) { *out = calloc(1, sizeof **out); return !*out; }
int client_setup(struct client *c, const char *h)
{
    c->host = strdup(h);
    c->user = strdup(h);
    return opts_make(&c->opts);
}
void client_clear(struct client *c)
{
    free(c->host); c->host = NULL;
    free(c->user); c->user = NULL;
    opts_free(&c->opts);
}
void client_destroy(struct client *c) { client_clear(c); free(c); }
