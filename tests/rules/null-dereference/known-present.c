// Correct code that knows a pointer to be set.
#include <stddef.h>

struct node {
    int key;
    struct node *next;
};

struct index {
    struct node *first;
    int current, size;
};

static struct node *by_key(struct node *node, int key)
{
    while (node && node->key != key)
        node = node->next;
    return node;
}

int stored_key(struct index *index)
{
    return by_key(index->first, index->current)->key;
}

void insert(struct node *list, int key);

int just_inserted(struct node *list, int key)
{
    insert(list, key);
    return by_key(list, key)->key;
}

int empty_has_no_size(struct index *index, struct node *spare)
{
    if (index->first == NULL && index->size == 0)
        index->first = spare;
    return index->first->key;
}

int reversed_onto_sentinel(struct index *index)
{
    struct node sentinel, *run = &sentinel;
    sentinel.key = 0;
    sentinel.next = NULL;
    while (index->first) {
        struct node *node = index->first;
        index->first = node->next;
        node->next = run;
        run = node;
    }
    return run->next->key;
}

static const char *parent_of(const char *path, const char *top)
{
    return path == top ? NULL : path - 1;
}

int climb(const char *path, const char *top)
{
    int levels = 0;
    for (; *path != '/' && parent_of(path, top); path = parent_of(path, top))
        levels++;
    return levels;
}
