// A library whose allocator has a context, and whose setters may be called at any time.
#include <stdlib.h>
#include <string.h>

struct context {
    int blocks;
};

struct connection {
    struct context *context;
    char *certificate, *key, *banner, *peer;
};

static void context_free(struct context *context, void *block)
{
    context->blocks--;
    free(block);
}

void connection_set_certificate(struct connection *connection, const char *path)
{
    connection->certificate = strdup(path); // expect: memory-leak
}

void connection_set_key(struct connection *connection, const char *path)
{
    context_free(connection->context, connection->key);
    connection->key = strdup(path);
}

// It copies no argument, so it may be a step of the set-up.
void connection_make_banner(struct connection *connection)
{
    connection->banner = strdup("ready");
}

void connection_start(struct connection *connection, struct context *context, const char *peer)
{
    connection->context = context;
    connection->peer = strdup(peer);
}

void connection_free(struct connection *connection)
{
    struct context *context = connection->context;
    context_free(context, connection->certificate);
    context_free(context, connection->key);
    context_free(context, connection->banner);
    context_free(context, connection); // expect: memory-leak
}

// Callers bring this struct along and clear it, so the function that fills it is its initializer.
struct label {
    char *text;
};

void label_init(struct label *label, const char *text)
{
    label->text = strdup(text);
}

void label_clear(struct label *label)
{
    free(label->text);
}

void label_free(struct label *label)
{
    free(label->text);
    free(label);
}
