// A search is no allocator, even if it may print a complaint.
#include <stdio.h>
#include <stdlib.h>
struct span { struct span *next; long start, size; };
void detach(struct span **, struct span *);
static struct span *search(struct span **root, long start)
{
    struct span *s = *root;
    while (s && s->start < start) s = s->next;
    if (s && !s->size) fprintf(stderr, "empty span\n");
    return s;
}
void merge(struct span **root, long a, long b)
{
    struct span *x = search(root, a), *y = search(root, b);
    if (x) { detach(root, x); free(x); }
    if (y && y != x) { detach(root, y); free(y); }
}
long size_at(struct span **r, long a) { struct span *s = search(r, a); return s ? s->size : 0; }
struct span *lookup(struct span **root, long start) { return search(root, start); }
int consume(struct span **root, long start, long size)
{
    struct span *s = lookup(root, start);
    if (!s) return -1;
    if (s->size != size) return -2;
    detach(root, s);
    free(s);
    return 0;
}

// A variadic function that is given a place to fill is no logger.
void format_into(char **, const char *, ...);
int check(void);
static int label(int id, char **out) { format_into(out, "%d", id); return 0; }
int show(int id)
{
    char *text;
    if (label(id, &text) < 0) return -1; // expect: memory-leak
    puts(text);
    if (check() < 0) return -1;
    puts(text);
    free(text);
    return 0;
}
