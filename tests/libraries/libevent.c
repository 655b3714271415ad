#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/event_struct.h>
#include <event2/http.h>
#include <event2/keyvalq_struct.h>
#include <fcntl.h>
#include <stdlib.h>

int forward(struct evbuffer *output, const char *text)
{
    struct evbuffer *line = evbuffer_new(); // expect: memory-leak
    if (!line || evbuffer_add_printf(line, "%s\n", text) < 0)
        return -1;
    evbuffer_add_buffer(output, line);
    evbuffer_free(line);
    return 0;
}

void watch_with_local(struct event_base *base, int descriptor, event_callback_fn ready)
{
    int count = 0;
    event_add(event_new(base, descriptor, EV_READ, ready, &count), NULL); // expect: stack-escape
}

void watch_file(struct event_base *base, const char *path, event_callback_fn ready)
{
    event_add(event_new(base, open(path, O_RDONLY), EV_READ, ready, event_self_cbarg()), NULL);
}

void wait_once(int descriptor, event_callback_fn ready)
{
    int count = 0;
    struct event event;
    struct event_base *base = event_base_new();
    event_assign(&event, base, descriptor, EV_READ, ready, &count);
    event_add(&event, NULL);
    event_base_dispatch(base);
    event_base_free(base);
}

void lend(struct evbuffer *output, const char *text, evbuffer_ref_cleanup_cb finish)
{
    int *progress = calloc(1, sizeof *progress);
    evbuffer_add_reference(output, text, 4, finish, progress);
}

int has_name(const char *query)
{
    struct evkeyvalq pairs;
    if (evhttp_parse_query_str(query, &pairs)) // expect: memory-leak
        return 0;
    return evhttp_find_header(&pairs, "name") != NULL;
}

struct message {
    int kind;
    char *body;
};

void post(struct evbuffer *queue)
{
    struct message message = {1, malloc(64)};
    evbuffer_add(queue, &message, sizeof message);
}

struct watcher {
    struct event *event;
};

int watch(struct event_base *base, int descriptor, event_callback_fn ready)
{
    struct watcher *watcher = malloc(sizeof *watcher);
    if (!watcher)
        return -1;
    watcher->event = event_new(base, descriptor, EV_READ, ready, watcher); // expect: memory-leak
    if (!watcher->event || event_add(watcher->event, NULL) < 0) {
        free(watcher);
        return -1;
    }
    return 0;
}

void discard_input(struct bufferevent *connection)
{
    evbuffer_free(bufferevent_get_input(connection)); // expect: invalid-free
}

int family_of(const char *host)
{
    struct evutil_addrinfo *found;
    return evutil_getaddrinfo(host, NULL, NULL, &found) ? -1 : found->ai_family; // expect: memory-leak
}

int first_letter(const char *query)
{
    struct evkeyvalq pairs;
    if (evhttp_parse_query_str(query, &pairs))
        return 0;
    const char *name = evhttp_find_header(&pairs, "name");
    evhttp_clear_headers(&pairs);
    return name ? *name : 0; // expect: use-after-free
}

void count_requests(struct evhttp *server, void (*handle)(struct evhttp_request *, void *))
{
    int count = 0;
    evhttp_set_gencb(server, handle, &count); // expect: stack-escape
}
