// A release that clears its caller's pointer says nothing by that of whether it has freed the object.
#include <stdatomic.h>
#include <stdlib.h>

struct image {
    atomic_int count;
    int width;
};

static struct image *image_share(struct image *image)
{
    ++image->count;
    return image;
}

static void image_release(struct image **place)
{
    if (--(*place)->count == 0)
        free(*place);
    *place = NULL;
}

static void image_destroy(struct image **place)
{
    free(*place);
    *place = NULL;
}

int width_of_shared(struct image *image)
{
    struct image *copy = image_share(image);
    image_release(&image);
    return copy->width;
}

int width_of_destroyed(struct image *image)
{
    struct image *copy = image_share(image);
    image_destroy(&image);
    return copy->width; // expect: use-after-free
}
