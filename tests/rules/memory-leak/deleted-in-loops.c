// Loops that delete the entries of a list do not show that its iterator allocates.
#include <stdlib.h>
struct ring { struct ring *next, *prev; };
struct disk { int id; struct ring link; };
struct host { struct ring disks; };
static void *entry(struct ring *head, struct ring *r, size_t off) { return r == head ? NULL : (char *)r - off; }
struct disk *first_disk(struct host *h) { return entry(&h->disks, h->disks.next, 8); }
struct disk *next_disk(struct host *h, struct disk *d) { return d ? entry(&h->disks, d->link.next, 8) : NULL; }
static void unhook(struct ring *r) { r->prev->next = r->next; r->next->prev = r->prev; }
static void drop(struct disk *d) { unhook(&d->link); free(d); }
#define EACH_SAFE(h, d, n) for (struct disk *d = first_disk(h), *n = next_disk(h, d); d; d = n, n = next_disk(h, d))
void drop_all(struct host *h) { EACH_SAFE(h, d, n) drop(d); }
void drop_id(struct host *h, int id) { EACH_SAFE(h, d, n) if (d->id == id) drop(d); }
void drop_big(struct host *h, int id) { EACH_SAFE(h, d, n) if (d->id > id) drop(d); }
int note(int);
struct host *current(void);
int sum(void)
{
    struct host *h = current();
    int total = 0;
    for (struct disk *d = first_disk(h); d; d = next_disk(h, d))
        total += note(d->id);
    return total;
}
