#include <stdlib.h>
#include <string.h>

struct list {
    int *items;
    size_t count;
};

void list_add(struct list *list, int item)
{
    if (!(list->items = realloc(list->items, (list->count + 1) * sizeof item)))
        abort();
    list->items[list->count++] = item;
}

void list_clear(struct list *list)
{
    free(list->items);
    *list = (struct list){0};
}

struct request {
    char *path;
    struct list wanted, refused;
};

void request_parse(struct request *request, const char *path, int item)
{
    request->path = strdup(path);
    list_add(&request->wanted, item);
    list_add(&request->refused, -item);
}

void request_clear(struct request *request)
{
    list_clear(&request->wanted);
    free(request->path); // expect: memory-leak
}

struct helper {
    char *name, *marks;
};

struct transport {
    void *data;
};

void helper_configure(struct helper *helper, const char *name, const char *marks)
{
    helper->name = strdup(name);
    helper->marks = strdup(marks);
}

int transport_close(struct transport *transport)
{
    struct helper *helper = transport->data;
    int status = helper->name ? 0 : -1;
    free(helper->name);
    free(transport->data); // expect: memory-leak
    return status;
}

// The thread that fills this member frees it too.
struct link {
    char *address, *pending;
};

void link_serve(const struct link *link);

void link_run(struct link *link)
{
    link->pending = calloc(1, 64);
    link_serve(link);
    free(link->pending);
}

void link_destroy(struct link *link)
{
    free(link->address);
    free(link);
}

// To free one member of several is a reset, after which the struct lives on.
struct view {
    char *title, *text, *matches;
};

void view_fill(struct view *view)
{
    view->title = calloc(1, 8);
    view->text = calloc(1, 8);
    view->matches = calloc(1, 8);
}

void view_reset_search(struct view *view)
{
    free(view->matches);
    view->matches = NULL;
}

// One part of the shutdown. Others free most members.
struct daemon {
    char *socket, *log, *table, *plugin;
};

void daemon_start(struct daemon *daemon)
{
    daemon->socket = malloc(1);
    daemon->log = malloc(1);
    daemon->table = malloc(1);
    daemon->plugin = malloc(1);
}

void daemon_close_socket(struct daemon *daemon)
{
    free(daemon->socket);
}

int daemon_finish(struct daemon *daemon)
{
    free(daemon->log);
    free(daemon->table);
    return 0;
}
