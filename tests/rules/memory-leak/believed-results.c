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

#define USE(get)                        \
    do {                                \
        struct node *node;              \
        if (get(&node, backend, 1) < 0) \
            return -1;                  \
        node_release(node);             \
    } while (0)

int read_1(struct backend *backend) { USE(node_read); return 0; }
int read_2(struct backend *backend) { USE(node_read); return 0; }
int read_3(struct backend *backend) { USE(node_read); return 0; }
int read_4(struct backend *backend) { USE(node_read); return 0; }
int read_5(struct backend *backend) { USE(node_read); return 0; }
int read_6(struct backend *backend) { USE(node_read); return 0; }
int read_7(struct backend *backend) { USE(node_read); return 0; }
int create_1(struct backend *backend) { USE(node_create); return 0; }
int create_2(struct backend *backend) { USE(node_create); return 0; }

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
