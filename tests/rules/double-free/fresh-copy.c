#include <stdlib.h>
#include <string.h>

struct picture { int *dashes, count; struct picture *brush; };

static struct picture *picture_new(void)
{
    struct picture *picture = malloc(sizeof *picture);
    if (!picture)
        return NULL;
    memset(picture, 0, sizeof *picture);
    picture->dashes = NULL;
    return picture;
}

void picture_set_dashes(struct picture *picture, int count)
{
    if (picture->dashes)
        free(picture->dashes);
    if (count > 1000)
        return;
    picture->dashes = calloc(count, sizeof(int));
    if (picture->dashes)
        picture->count = count;
}

// The recursion makes the engine forget that the copy has no dashes to free.
struct picture *picture_copy(const struct picture *picture)
{
    struct picture *copy = picture_new();
    if (!copy)
        return NULL;
    if (picture->brush)
        copy->brush = picture_copy(picture->brush);
    if (picture->dashes)
        picture_set_dashes(copy, picture->count);
    return copy;
}

void picture_free(struct picture *picture)
{
    if (picture->brush)
        picture_free(picture->brush);
    if (picture->dashes)
        free(picture->dashes);
    free(picture);
}

void try_copy(const struct picture *picture)
{
    struct picture *copy = picture_copy(picture);
    if (copy)
        picture_free(copy);
}
