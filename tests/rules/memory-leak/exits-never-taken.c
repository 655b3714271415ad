// An exit that no path can take skips no clean-up.
#include <stdlib.h>

struct tree {
    void *root;
};

struct server {
    struct tree routes;
};

static int tree_init(struct tree *tree)
{
    if (!tree)
        return 0;
    tree->root = NULL;
    return 1;
}

int set_up(struct server *server)
{
    char *text = malloc(64);
    if (!text || !tree_init(&server->routes))
        return 0;
    free(text);
    return 1;
}

int set_up_any(struct tree *tree)
{
    char *text = malloc(64); // expect: memory-leak
    if (!text || !tree_init(tree))
        return 0;
    free(text);
    return 1;
}

int show(void)
{
    char *scratch = __builtin_alloca(4096);
    char *data = malloc(64);
    if (!data || !scratch)
        return -1;
    free(data);
    return 0;
}
