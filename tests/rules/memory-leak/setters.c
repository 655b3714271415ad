// A member that the constructor fills holds something when a setter is called.
#include <stdlib.h>
#include <string.h>

struct remote {
    char *url, *name, *proxy;
};

static void init_name(struct remote *remote)
{
    remote->name = strdup("origin");
}

struct remote *remote_new(const char *url)
{
    struct remote *remote = calloc(1, sizeof *remote);
    if (!remote)
        return NULL;
    remote->url = strdup(url);
    init_name(remote);
    return remote;
}

void remote_free(struct remote *remote)
{
    free(remote->url);
    free(remote->name);
    free(remote->proxy);
    free(remote);
}

void remote_set_url(struct remote *remote, const char *url)
{
    remote->url = strdup(url); // expect: memory-leak
}

void remote_replace_url(struct remote *remote, const char *url)
{
    free(remote->url);
    remote->url = strdup(url);
}

void remote_default_url(struct remote *remote)
{
    if (!remote->url)
        remote->url = strdup("localhost");
}

// The constructor leaves it empty, but this may be called twice.
void remote_set_proxy(struct remote *remote, const char *proxy)
{
    remote->proxy = strdup(proxy); // expect: memory-leak
}
