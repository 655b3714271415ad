// A destructor leaves its first members to that of a struct with the same layout.
#include <stdlib.h>
struct bag { int n; void **items; };
struct base { int mode; struct bag seen, todo; };
struct reader { int mode; struct bag seen, todo; char *line; };
static void bag_add(struct bag *b) { if (!b->items) b->items = malloc(64); }
static void bag_clear(struct bag *b) { free(b->items); b->items = NULL; }
void base_clear(struct base *b) { bag_clear(&b->seen); bag_clear(&b->todo); }
struct base *reader_new(void)
{
    struct reader *r = calloc(1, sizeof *r);
    if (r) r->line = malloc(80);
    return (struct base *)r;
}
void reader_step(struct reader *r) { bag_add(&r->todo); }
void reader_free(struct base *b)
{
    struct reader *r = (struct reader *)b;
    if (b) {
        base_clear(b);
        free(r->line);
        free(r);
    }
}

// What comes after those members is still its own to free.
struct writer { int mode; struct bag seen, todo; char *line, *path; };
struct writer *writer_new(void)
{
    struct writer *w = calloc(1, sizeof *w);
    if (w) w->line = malloc(80), w->path = malloc(80);
    return w;
}
void writer_free(struct writer *w)
{
    base_clear((struct base *)w);
    free(w->line);
    free(w); // expect: memory-leak
}
