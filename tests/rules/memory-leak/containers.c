#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

#define container_of(pointer, type, member) ((type *)((char *)(pointer)-offsetof(type, member)))

struct link {
    struct link *next, *prev;
};

struct task {
    int id;
    struct link link;
};

static void link_add(struct link *head, struct link *link)
{
    link->next = head->next;
    link->prev = head;
    head->next->prev = link;
    head->next = link;
}

void task_add(struct link *tasks, int id)
{
    struct task *task = malloc(sizeof *task);
    if (!task)
        return;
    task->id = id;
    link_add(tasks, &task->link);
}

void task_remove(struct link *link)
{
    link->prev->next = link->next;
    link->next->prev = link->prev;
    free(container_of(link, struct task, link));
}

struct link *task_as_link(void)
{
    struct task *task = calloc(1, sizeof *task);
    return task ? &task->link : NULL;
}

struct cell {
    struct cell *next;
    int value;
};

struct cell *range(int count)
{
    struct cell *head = NULL, **tail = &head;
    for (int i = 0; i < count; i++) {
        struct cell *cell = calloc(1, sizeof *cell);
        if (!cell)
            break;
        *tail = cell;
        tail = &cell->next;
    }
    return head;
}

struct cell *range_with_dummy(int count)
{
    struct cell dummy = {0}, *last = &dummy;
    while (count--) {
        last->next = calloc(1, sizeof *last);
        if (!last->next)
            break;
        last = last->next;
    }
    return dummy.next;
}

int built_and_freed(int count)
{
    struct cell *head = NULL;
    int sum = 0;
    while (count--) {
        struct cell *cell = malloc(sizeof *cell);
        if (!cell)
            break;
        cell->value = count;
        cell->next = head;
        head = cell;
    }
    while (head) {
        struct cell *next = head->next;
        sum += head->value;
        free(head);
        head = next;
    }
    return sum;
}

struct tree {
    struct tree *left, *right;
    int key;
};

struct tree *tree_insert(struct tree *tree, int key)
{
    if (!tree) {
        tree = calloc(1, sizeof *tree);
        if (tree)
            tree->key = key;
    } else if (key < tree->key)
        tree->left = tree_insert(tree->left, key);
    else
        tree->right = tree_insert(tree->right, key);
    return tree;
}

struct tree *tree_remove_least(struct tree *tree)
{
    if (!tree->left) {
        struct tree *right = tree->right;
        free(tree);
        return right;
    }
    tree->left = tree_remove_least(tree->left);
    return tree;
}

struct chunk {
    struct chunk *next;
    char bytes[];
};

struct arena {
    struct chunk *chunks;
};

static void *arena_alloc(struct arena *arena, size_t size)
{
    struct chunk *chunk = malloc(sizeof *chunk + size);
    if (!chunk)
        abort();
    chunk->next = arena->chunks;
    arena->chunks = chunk;
    return chunk->bytes;
}

static void arena_free(struct arena *arena)
{
    while (arena->chunks) {
        struct chunk *chunk = arena->chunks;
        arena->chunks = chunk->next;
        free(chunk);
    }
}

void from_arena(struct arena *arena)
{
    strcpy(arena_alloc(arena, 8), "word");
}

void local_arena(void)
{
    struct arena arena = {0};
    arena_alloc(&arena, 8);
    arena_alloc(&arena, 16);
    arena_free(&arena);
}
static struct cell *spare_cells;

static struct cell *cell_get(void)
{
    struct cell *cell = spare_cells;
    if (!cell)
        return malloc(sizeof *cell);
    spare_cells = cell->next;
    return cell;
}

static void cell_put(struct cell *cell)
{
    cell->next = spare_cells;
    spare_cells = cell;
}

void pooled(void)
{
    struct cell *cell = cell_get();
    if (cell)
        cell_put(cell);
}

struct vector {
    void **items;
    size_t count, capacity;
};

static int vector_push(struct vector *vector, void *item)
{
    if (vector->count == vector->capacity) {
        size_t capacity = vector->capacity ? 2 * vector->capacity : 4;
        void **items = realloc(vector->items, capacity * sizeof *items);
        if (!items)
            return -1;
        vector->items = items;
        vector->capacity = capacity;
    }
    vector->items[vector->count++] = item;
    return 0;
}

void pushed(struct vector *vector)
{
    char *word = strdup("x");
    if (vector_push(vector, word))
        free(word);
}

void local_vector(int count)
{
    struct vector vector = {0};
    while (count--)
        pushed(&vector);
    for (size_t i = 0; i < vector.count; i++)
        free(vector.items[i]);
    free(vector.items);
}

struct waiter {
    TAILQ_ENTRY(waiter) entries;
};

TAILQ_HEAD(waiters, waiter);

void waiter_add(struct waiters *waiters)
{
    struct waiter *waiter = malloc(sizeof *waiter);
    if (waiter)
        TAILQ_INSERT_TAIL(waiters, waiter, entries);
}

void waiters_clear(struct waiters *waiters)
{
    struct waiter *waiter;
    while ((waiter = TAILQ_FIRST(waiters))) {
        TAILQ_REMOVE(waiters, waiter, entries);
        free(waiter);
    }
}

struct view {
    const char *borrowed;
    char *own, *cursor;
};

struct view *view_new(const char *borrowed)
{
    struct view *view = malloc(sizeof *view);
    if (!view)
        return NULL;
    view->borrowed = borrowed;
    view->cursor = view->own = malloc(32);
    return view;
}

void view_free(struct view *view)
{
    free(view->own);
    free(view);
}

char *view_finish(struct view *view)
{
    char *own = view->own;
    free(view);
    return own;
}
