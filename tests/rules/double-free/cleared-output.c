// A call may clear the variable whose address it gets, even where its summary does not show that.
#include <stdlib.h>

struct node {
    struct node *child;
};

int next_token(void);

static void node_free(struct node *node)
{
    if (!node)
        return;
    node_free(node->child);
    free(node);
}

int parse(struct node **result)
{
    struct node *current = NULL, *operand = NULL;
    *result = NULL;
    for (int token; (token = next_token());) {
        if (token != '!' || !(operand = calloc(1, sizeof *operand)))
            goto fail;
        node_free(current);
        current = operand;
        if (parse(&operand) < 0)
            goto fail;
        current->child = operand;
        operand = NULL;
    }
    *result = current;
    return 0;
fail:
    node_free(current);
    node_free(operand);
    return -1;
}
