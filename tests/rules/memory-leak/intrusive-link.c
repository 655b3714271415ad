// A block whose link is on the caller's list has been handed over, although another path takes it off again.
#include <stdlib.h>
struct ring { struct ring *next, *prev; };
struct step { struct ring link; int kind; char *text; };
static void append(struct ring *n, struct ring *head)
{
    struct ring *tail = head->prev;
    tail->next = n; n->prev = tail; n->next = head; head->prev = n;
}
static void detach(struct ring *n) { n->prev->next = n->next; n->next->prev = n->prev; }
int next_kind(void);
int read_steps(struct ring *head, int count)
{
    for (int i = 0; i < count; i++) {
        struct step *s = calloc(1, sizeof *s);
        if (!s) return -1;
        append(&s->link, head);
        int kind = next_kind();
        if (kind < 0) return -1;
        if (kind > 0) continue;
        detach(&s->link);
        free(s);
    }
    return 0;
}
