#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct conn {
    int refs, state;
    char *peer;
};

struct buffer {
    char *data;
    size_t length, capacity;
};

static void conn_free(struct conn *conn)
{
    free(conn->peer);
    free(conn);
}

static void conn_drop(struct conn *conn)
{
    puts("dropping");
    conn_free(conn);
}

static int conn_state(const struct conn *conn)
{
    return conn->state;
}

int state_after_free(struct conn *conn)
{
    conn_free(conn);
    return conn->state; // expect: use-after-free
}

int two_levels(struct conn *conn)
{
    conn_drop(conn);
    return conn->refs; // expect: use-after-free
}

int used_by_callee(struct conn *conn)
{
    conn_free(conn);
    return conn_state(conn); // expect: use-after-free
}

void borrowed_field(struct conn *conn)
{
    const char *peer = conn->peer;
    conn_free(conn);
    printf("closed %s\n", peer); // expect: use-after-free
}

static int conn_greet(struct conn *conn)
{
    if (puts("hello") < 0) {
        conn_free(conn);
        return -1;
    }
    return 0;
}

void freed_on_failure(struct conn *conn)
{
    if (conn_greet(conn) < 0)
        conn->state = -1; // expect: use-after-free
}

static void conn_finish(struct conn *conn, bool destroy)
{
    conn->state = 0;
    if (destroy)
        conn_free(conn);
}

void freed_by_flag(struct conn *conn)
{
    conn_finish(conn, true);
    conn->refs = 0; // expect: use-after-free
}

static void conn_rename(struct conn *conn, const char *peer)
{
    free(conn->peer);
    conn->peer = strdup(peer);
}

void old_name(struct conn *conn)
{
    const char *old = conn->peer;
    conn_rename(conn, "anonymous");
    puts(old); // expect: use-after-free
}

static void buffer_grow(struct buffer *buffer)
{
    char *data = realloc(buffer->data, buffer->capacity *= 2);
    if (!data)
        abort();
    buffer->data = data;
}

void stale_cursor(struct buffer *buffer)
{
    char *end = buffer->data + buffer->length;
    buffer_grow(buffer);
    *end = 0; // expect: use-after-free
}

static const char *conn_peer(const struct conn *conn)
{
    return conn->peer;
}

char through_getter(struct conn *conn)
{
    const char *peer = conn_peer(conn);
    conn_free(conn);
    return *peer; // expect: use-after-free
}

struct conn_ops {
    void (*destroy)(struct conn *);
};
static const struct conn_ops tcp_ops = {conn_free};

int through_table(struct conn *conn)
{
    tcp_ops.destroy(conn);
    return conn->state; // expect: use-after-free
}

struct tree {
    struct tree *left, *right;
    int key;
};

static void tree_free(struct tree *tree)
{
    if (!tree)
        return;
    tree_free(tree->left);
    tree_free(tree->right);
    free(tree);
}

int root_key(struct tree *tree)
{
    tree_free(tree);
    return tree->key; // expect: use-after-free
}
