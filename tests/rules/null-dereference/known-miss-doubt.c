// Nulls that real programs mostly rule out in ways that the code does not show.
#include <stdlib.h>
#include <string.h>

struct node {
    int key;
    struct node *next;
};

int default_case(int kind, struct node *a, struct node *b)
{
    struct node *node;
    switch (kind) {
    case 0:
        node = a;
        break;
    case 1:
        node = b;
        break;
    default:
        node = NULL;
    }
    return node->key; // missed
}

int zeroed_struct(void)
{
    struct node node = {0};
    return node.next->key; // missed
}

void separator_missing(char *line)
{
    char *equals = strchr(line, '=');
    *equals = 0; // missed
}
