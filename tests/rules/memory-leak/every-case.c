#include <stdlib.h>

enum side { LEFT, RIGHT };
struct scales { int *left, *right; };
int check(int weight);

// The switch has a case for each value, and each takes the block.
int place(struct scales *scales, enum side side, int weight)
{
    int *item = malloc(sizeof *item);
    if (!item)
        return -1;
    *item = weight;
    switch (side) {
    case LEFT:
        scales->left = item;
        if (check(weight))
            return -2;
        break;
    case RIGHT:
        scales->right = item;
        break;
    }
    return check(0);
}

int place_left(struct scales *scales, enum side side, int weight)
{
    int *item = malloc(sizeof *item); // expect: memory-leak
    if (!item)
        return -1;
    *item = weight;
    switch (side) {
    case LEFT:
        scales->left = item;
        if (check(weight))
            return -2;
        break;
    case RIGHT:
        check(-weight);
        break;
    }
    return check(0);
}
