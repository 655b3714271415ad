// A search or a precaution of the function's own is blamed only where no caller can have ruled the null out.
#include <stddef.h>

struct node {
    int key, value;
    struct node *next;
};

static int value_of_known(struct node *list, int key)
{
    struct node *node = list;
    while (node && node->key != key)
        node = node->next;
    return node->value;
}

int first_value(struct node *list, int key)
{
    return value_of_known(list, key);
}

int value_of_any(struct node *list, int key)
{
    struct node *node = list;
    while (node && node->key != key)
        node = node->next;
    return node->value; // expect: null-dereference
}

struct queue {
    struct node *first;
};

int last_value(struct queue *queue)
{
    struct node *node = queue->first;
    while (node && node->next)
        node = node->next;
    return node->value;
}

static struct node *plugin_node(int key)
{
    (void)key;
    return NULL;
}

int value_without_plugins(struct node *builtin, int key)
{
    struct node *node = key < 100 ? &builtin[key] : plugin_node(key);
    return node->value;
}
