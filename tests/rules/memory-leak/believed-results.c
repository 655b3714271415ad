// Allocations that only other callers give away, through a wrapper and into a variable that is in use.
#include <stdlib.h>

struct node { int count, kind; };
struct backend {
    struct node *(*read)(int);
    int (*create)(struct node **, int);
};

void node_release(struct node *node)
{
    if (!--node->count)
        free(node);
}

// This has too few callers to outweigh the one that only peeks.
struct node *cache_get(struct backend *backend, int id)
{
    return backend->read(id);
}

void cache_touch(struct backend *backend)
{
    node_release(cache_get(backend, 1));
    node_release(cache_get(backend, 2));
}

int cache_has(struct backend *backend, int id)
{
    return cache_get(backend, id) != NULL;
}

int node_read(struct node **out, struct backend *backend, int id)
{
    struct node *node = cache_get(backend, id);
    if (!node)
        return -1;
    *out = node;
    return 0;
}

int node_create(struct node **out, struct backend *backend, int kind)
{
    *out = NULL;
    return backend->create(out, kind) < 0 ? -1 : 0;
}

#define USE(name, get)                       \
    int name(struct backend *backend)        \
    {                                        \
        struct node *node;                   \
        if (get(&node, backend, 1) < 0)      \
            return -1;                       \
        node_release(node);                  \
        return 0;                            \
    }

USE(read_1, node_read)
USE(read_2, node_read)
USE(read_3, node_read)
USE(read_4, node_read)
USE(read_5, node_read)
USE(read_6, node_read)
USE(read_7, node_read)
USE(create_1, node_create)
USE(create_2, node_create)

int kind_of(struct backend *backend, int id)
{
    struct node *node;
    if (node_read(&node, backend, id) < 0) // expect: memory-leak
        return -1;
    return node->kind;
}

int copy(struct backend *backend, int id)
{
    struct node *node;
    if (node_read(&node, backend, id) < 0) // expect: memory-leak
        return -1;
    int status = node_create(&node, backend, node->kind);
    node_release(node);
    return status;
}
