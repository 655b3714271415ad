// An iterator that frees its state when it returns null has no null elements.
#include <stdlib.h>
struct node { struct node *next; const char *text; };
struct cursor { struct node *at; };
const char *step(struct node *head, struct cursor **state) {
    struct cursor *c = *state;
    if (!c) {
        if (!(c = malloc(sizeof *c))) return NULL;
        c->at = head;
    }
    if (!c->at) { free(c); *state = NULL; return NULL; }
    const char *text = c->at->text;
    c->at = c->at->next;
    *state = c;
    return text;
}
int count(struct node *head) {
    struct cursor *c = NULL;
    int n = 0;
    while (step(head, &c)) n++;
    return n;
}
