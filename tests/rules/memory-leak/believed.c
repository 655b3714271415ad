// Objects come from a backend's table and are counted, so only their callers show that they must be given back.
#include <stdlib.h>

struct object { int count, kind; };
struct store {
    struct object *(*read)(struct store *, int);
    struct object *recent[8];
};

void object_release(struct object *object)
{
    if (!--object->count)
        free(object);
}

struct object *object_read(struct store *store, int id)
{
    return store->read(store, id);
}

int object_lookup(struct object **out, struct store *store, int id)
{
    *out = store->read(store, id);
    return *out ? 0 : -1;
}

int have_same_kind(struct store *store)
{
    struct object *left = object_read(store, 1);
    struct object *right = object_read(store, 2);
    int is_same = left->kind == right->kind;
    object_release(left);
    object_release(right);
    return is_same;
}

int exist(struct store *store)
{
    struct object *left, *right;
    if (object_lookup(&left, store, 1) < 0)
        return 0;
    object_release(left);
    if (object_lookup(&right, store, 2) < 0)
        return 0;
    object_release(right);
    return 1;
}

int is_tree(struct store *store)
{
    struct object *object = object_read(store, 2); // expect: memory-leak
    if (!object || object->kind != 2)
        return 0;
    object_release(object);
    return 1;
}

int is_blob(struct store *store)
{
    struct object *object;
    if (object_lookup(&object, store, 3) < 0) // expect: memory-leak
        return -1;
    if (object->kind != 3)
        return 0;
    object_release(object);
    return 1;
}

// What a search finds is released by choice. Every caller would seem to leak it, so none is taken to.
struct object *object_find(struct store *store, int id);

struct object *object_recent(struct store *store, int id)
{
    return object_find(store, id);
}

void evict_trees(struct store *store, int id)
{
    struct object *object = object_recent(store, id);
    if (object->kind == 2)
        object_release(object);
}

void evict_blobs(struct store *store, int id)
{
    struct object *object = object_recent(store, id);
    if (object->kind == 3)
        object_release(object);
}

// A function that releases what its argument holds is not believed to fill it.
struct handle { int users; char *name, *path, *mode; };

int handle_drop(struct handle **handle)
{
    if (!handle || !*handle)
        return -1;
    if (--(*handle)->users < 1) {
        if ((*handle)->name && (*handle)->path && (*handle)->mode)
            free(*handle);
        *handle = NULL;
    }
    return 0;
}

void drop_none(void) { struct handle *handle = NULL; handle_drop(&handle); }
void drop_none_again(void) { struct handle *handle = NULL; handle_drop(&handle); }
void drop_none_once_more(void) { struct handle *handle = NULL; handle_drop(&handle); }
int is_ready(void);

int handle_open(struct handle **result)
{
    struct handle *handle = calloc(1, sizeof *handle);
    if (!handle)
        return -1;
    handle->users = 1;
    if (!is_ready()) {
        handle_drop(&handle);
        return -1;
    }
    *result = handle;
    return 0;
}
