// What a callee has freed, or left alone, when its result says that it has failed.
#include <stdlib.h>
#include <string.h>

struct client {
    char *buffer;
};

int is_broken(void);

static int receive(struct client *client)
{
    if (!is_broken())
        return 0;
    free(client->buffer);
    return -1;
}

void serve(struct client *client)
{
    if (receive(client) < 0)
        free(client->buffer); // expect: double-free
}

static int flush(struct client *client)
{
    if (!is_broken())
        return 0;
    free(client);
    return -1;
}

void finish(struct client *client)
{
    flush(client);
    free(client); // expect: double-free
}

static int fetch(char **line)
{
    if (is_broken())
        return -1;
    *line = strdup("line");
    return 0;
}

void fetch_again(char *line)
{
    free(line);
    fetch(&line);
    free(line); // expect: double-free
}

// It returns its argument, which it has written through, and so is not null.
static struct client *copy_into(struct client *client, const char *text)
{
    char *copy = strdup(text);
    if (!copy)
        return NULL;
    client->buffer = copy;
    return client;
}

static struct client *move_into(struct client *client, char *text)
{
    struct client *result = copy_into(client, text);
    if (result)
        free(text);
    return result;
}

void greet(struct client *clients, char *text)
{
    if (!move_into(&clients[1], text))
        free(text);
}

struct node {
    int references;
};

static int node_put(struct node *node)
{
    if (--node->references > 0)
        return 0;
    free(node);
    return -1;
}

// The caller has two references.
void node_put_twice(struct node *node)
{
    node_put(node);
    node_put(node);
}
