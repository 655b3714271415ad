#include <stddef.h>

struct object {
    int type, flags;
    struct object *next;
};

struct walk {
    int ignores_missing, count;
    struct object *objects;
};

struct object *parse(const char *name);
int is_known(const char *name);

static struct object *lookup(const char *name)
{
    if (!is_known(name))
        return NULL;
    return parse(name);
}

static int type_of(const struct walk *walk, const char *name)
{
    struct object *object = lookup(name);
    if (!object && walk->ignores_missing)
        return 0;
    return object->type; // expect: null-dereference
}

int first_type(const struct walk *walk)
{
    return type_of(walk, "first");
}

// Its other callers show that `complain` comes back.
void (*complaint_hook)(const char *);

int complain(const char *message)
{
    complaint_hook(message);
    return -1;
}

int check(const char *name)
{
    if (!is_known(name))
        return complain("unknown");
    if (is_known(name) > 1)
        return complain("ambiguous");
    return 0;
}

void mark(const char *name)
{
    struct object *object = parse(name);
    if (!object)
        complain("missing");
    object->flags = 1; // expect: null-dereference
}

// The function has made sure that its search will succeed.
int flags_at(const struct walk *walk, int type)
{
    if (type >= walk->count)
        return -1;
    struct object *object = walk->objects;
    while (object && object->type != type)
        object = object->next;
    return object->flags;
}
