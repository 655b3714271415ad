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

// Code out of view may have changed the member.
struct job {
    int has_failed;
    struct loop *loop;
};

void loop_run(struct loop *);

int run(struct job *job)
{
    char *text = malloc(64); // expect: memory-leak
    if (!text)
        return -1;
    *text = 0;
    job->has_failed = 0;
    loop_run(job->loop);
    if (job->has_failed)
        return -1;
    free(text);
    return 0;
}

// Not every path through the loop is followed, but none of them can lead to the failure.
static int clear_all(struct tree *tree, int count)
{
    if (!tree)
        return -1;
    char digits[16], *end = digits;
    while (count /= 10)
        *end++ = '0';
    tree->root = NULL;
    return 0;
}

int start(struct server *server, int count)
{
    char *text = malloc(64);
    if (clear_all(&server->routes, count))
        return -1;
    free(text);
    return 0;
}
