#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct text {
    char *data;
    size_t length;
};

struct item {
    struct item *next;
    int id;
};

struct queue {
    struct item *head;
    int count;
};

static void *xmalloc(size_t size)
{
    void *block = malloc(size);
    if (!block)
        abort();
    return block;
}

static char *join(const char *dir, const char *name)
{
    char *path = xmalloc(strlen(dir) + strlen(name) + 2);
    sprintf(path, "%s/%s", dir, name);
    return path;
}

int exists(const char *dir)
{
    char *path = join(dir, "config"); // expect: memory-leak
    return access(path, R_OK) == 0;
}

static int read_name(char **out)
{
    char *name = xmalloc(32);
    if (!fgets(name, 32, stdin)) {
        free(name);
        return -1;
    }
    *out = name;
    return 0;
}

void greet(void)
{
    char *name;
    if (read_name(&name) == 0) // expect: memory-leak
        printf("hello %s", name);
}

static struct text text_from(const char *source)
{
    struct text text = {strdup(source), strlen(source)};
    return text;
}

size_t by_value(const char *source)
{
    struct text text = text_from(source); // expect: memory-leak
    return text.length;
}

static void text_init(struct text *text)
{
    text->data = xmalloc(16);
    text->length = 0;
}

int never_released(int quick)
{
    struct text text;
    text_init(&text); // expect: memory-leak
    if (quick)
        return 0;
    free(text.data);
    return 1;
}

static int queue_push(struct queue *queue, struct item *item)
{
    if (queue->count == 16)
        return -1;
    item->next = queue->head;
    queue->head = item;
    queue->count++;
    return 0;
}

int refused(struct queue *queue)
{
    struct item *item = xmalloc(sizeof *item); // expect: memory-leak
    item->id = 1;
    return queue_push(queue, item);
}

static void show(char *line, bool take)
{
    puts(line);
    if (take)
        free(line);
}

void not_taken(void)
{
    show(join("a", "b"), false); // expect: memory-leak
}

static void text_set(struct text *text, const char *source)
{
    text->data = strdup(source);
}

void only_copied(struct text *text)
{
    char *path = join("a", "b"); // expect: memory-leak
    text_set(text, path);
}

static struct {
    void *(*allocate)(size_t);
    void (*release)(void *);
} hooks = {malloc, free};

void set_hooks(void *(*allocate)(size_t), void (*release)(void *))
{
    hooks.allocate = allocate;
    hooks.release = release;
}

int through_hooks(int size)
{
    char *block = hooks.allocate(64); // expect: memory-leak
    if (size > 64)
        return -1;
    hooks.release(block);
    return 0;
}

__attribute__((ownership_returns(malloc))) void *fresh_block(size_t);

void declared_allocator(void)
{
    char *block = fresh_block(8); // expect: memory-leak
    if (block)
        block[0] = 0;
}
