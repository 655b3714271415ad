#include <stdlib.h>
#include <string.h>

struct point {
    int x, y;
    char *label;
};

struct point *from_malloc(void)
{
    struct point *point = malloc(sizeof *point);
    point->x = 0; // expect: unchecked-allocation
    return point;
}

int *from_calloc(size_t count)
{
    int *values = calloc(count, sizeof *values);
    values[0] = 1; // expect: unchecked-allocation
    return values;
}

int *from_realloc(int *values, size_t count)
{
    values = realloc(values, (count + 1) * sizeof *values);
    values[count] = 0; // expect: unchecked-allocation
    return values;
}

char *from_strdup(const char *source)
{
    char *copy = strdup(source);
    copy[0] = '_'; // expect: unchecked-allocation
    return copy;
}

char *given_to_library(const char *source, size_t size)
{
    char *copy = malloc(size);
    memcpy(copy, source, 8); // expect: unchecked-allocation
    return copy;
}

static void *allocate(size_t size)
{
    return malloc(size);
}

int *through_wrapper(void)
{
    int *cell = allocate(sizeof *cell);
    *cell = 0; // expect: unchecked-allocation
    return cell;
}

void in_field(struct point *point)
{
    point->label = malloc(8);
    point->label[0] = 0; // expect: unchecked-allocation
}

static void point_init(struct point *point)
{
    point->x = point->y = 0;
}

struct point *used_by_callee(void)
{
    struct point *point = malloc(sizeof *point);
    point_init(point); // expect: unchecked-allocation
    return point;
}
