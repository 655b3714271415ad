// The engine loses sight of these allocations in a call that only borrows them.
#include <stdlib.h>
#include <string.h>

struct buffer {
    size_t capacity, length;
    char *text;
};

void buffer_add(struct buffer *buffer, const char *text)
{
    size_t length = strlen(text);
    if (buffer->length + length >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->length + length) + 1;
        if (!(buffer->text = realloc(buffer->text, buffer->capacity)))
            abort();
    }
    memcpy(buffer->text + buffer->length, text, length + 1);
    buffer->length += length;
}

void buffer_release(struct buffer *buffer)
{
    if (buffer->capacity)
        free(buffer->text);
    *buffer = (struct buffer){0};
}

char *buffer_detach(struct buffer *buffer)
{
    char *text = buffer->text;
    *buffer = (struct buffer){0};
    return text;
}

struct backend {
    int (*find)(const char *name, int flags);
    int (*write)(void *bytes, size_t size);
    int (*adopt)(char *name, int flags);
};

int find_head(const struct backend *backend, const char *prefix)
{
    struct buffer name = {0};
    buffer_add(&name, prefix); // expect: memory-leak
    if (backend->find(name.text, 0) < 0)
        return -1;
    buffer_release(&name);
    return 0;
}

int find_tail(const struct backend *backend, const char *prefix)
{
    struct buffer name = {0};
    buffer_add(&name, prefix);
    int status = backend->find(name.text, 0);
    buffer_add(&name, "/tail");
    status |= backend->find(name.text, 0);
    buffer_release(&name);
    return status;
}

char *find_name(const struct backend *backend, const char *prefix)
{
    struct buffer name = {0};
    buffer_add(&name, prefix);
    backend->find(name.text, 0);
    return buffer_detach(&name);
}

// The free after the call shows that `write` does not take it over.
int pad(const struct backend *backend, size_t size)
{
    void *zeros = calloc(1, size); // expect: memory-leak
    if (!zeros)
        return -1;
    if (backend->write(zeros, size) < 0)
        return -1;
    free(zeros);
    return 0;
}

// A free that depends on the call's failure shows no such thing.
int add_name(const struct backend *backend, const char *text)
{
    char *name = strdup(text);
    if (backend->adopt(name, 0) < 0) {
        free(name);
        return -1;
    }
    return backend->find(text, 0) < 0 ? -1 : 0;
}

// Nor does one that the variable no longer leads to.
int add_and_clear(const struct backend *backend, const char *text)
{
    int status = -1;
    char *name = strdup(text);
    if (!name || backend->adopt(name, 0) < 0)
        goto out;
    name = NULL;
    status = backend->find(text, 0) < 0 ? -1 : 0;
out:
    free(name);
    return status;
}

// What is on a stack of things to clean up is freed by whoever handles the error.
static struct {
    void (*destroy)(struct buffer *);
    void *object;
} cleanups[16];
static int cleanup_count;

static void finally(void (*destroy)(struct buffer *), void *object)
{
    cleanups[cleanup_count].destroy = destroy;
    cleanups[cleanup_count++].object = object;
}

void unwind(void);

int find_guarded(const struct backend *backend, const char *prefix)
{
    struct buffer name = {0};
    finally(buffer_release, &name);
    buffer_add(&name, prefix);
    if (backend->find(name.text, 0) < 0) {
        unwind();
        return -1;
    }
    cleanup_count--;
    buffer_release(&name);
    return 0;
}

// The project's own function may keep its argument, whatever it declares.
void intern(const char *name);

void intern_copy(const char *text)
{
    char *name = strdup(text);
    intern(name);
}

struct entry {
    struct entry *next;
    char *name;
};

void enlist(struct entry *entry, int rank);

// The free is a mistake, and no sign that callers own the entry or its name.
static struct entry *new_entry(int rank)
{
    struct entry *entry = calloc(1, sizeof *entry);
    if (!entry)
        return NULL;
    enlist(entry, rank);
    if (!(entry->name = malloc(16))) {
        free(entry);
        return NULL;
    }
    return entry;
}

int add_entry(int rank)
{
    return new_entry(rank) ? 0 : -1;
}

struct request {
    int kind;
    char *body;
};

int submit(const struct request *request);

// The buffer is freed under a second name, which the call has seen too.
int submit_name(const char *prefix)
{
    struct buffer name = {0};
    struct request request = {1, NULL};
    buffer_add(&name, prefix);
    request.body = name.text;
    int status = submit(&request);
    free(request.body);
    return status;
}
