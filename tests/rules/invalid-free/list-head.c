#include <stddef.h>
#include <stdlib.h>

struct link { struct link *next, *previous; };
struct item { void *value; struct link link; };
#define ITEM_OF(pointer) ((struct item *)((char *)(pointer) - offsetof(struct item, link)))

static void append(struct link *link, struct link *head)
{
    *link = (struct link){head, head->previous};
    head->previous->next = link;
    head->previous = link;
}

// The loop ends at the head, which is all that lies on the stack.
void fill_and_drain(int count)
{
    struct link head = {&head, &head};
    for (int index = 0; index < count; index++) {
        struct item *item = calloc(1, sizeof *item);
        if (!item)
            exit(1);
        append(&item->link, &head);
    }
    for (struct item *item = ITEM_OF(head.next), *next = ITEM_OF(item->link.next); &item->link != &head;
         item = next, next = ITEM_OF(next->link.next))
        free(item);
}
