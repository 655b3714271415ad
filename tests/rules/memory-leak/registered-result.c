// A constructor that also puts its result in a table, and expects that to succeed.
#include <stdlib.h>

struct colour { int red; };
struct palette { int is_ready, count; struct colour *colours[64]; };
static struct palette palette;

static int palette_add(struct palette *to, struct colour *colour)
{
    if (!to->is_ready)
        return -1;
    to->colours[to->count++] = colour;
    return 0;
}

static struct colour *palette_first(struct palette *from) { return from->is_ready ? from->colours[0] : NULL; }

static struct colour *shared_colour(void)
{
    if (palette_first(&palette))
        return palette.colours[0];
    struct colour *colour = calloc(1, sizeof *colour);
    if (!colour)
        abort();
    palette_add(&palette, colour);
    return colour;
}

static struct colour *own_colour(void)
{
    struct colour *colour = calloc(1, sizeof *colour);
    if (!colour)
        abort();
    return colour;
}

int shared_red(void) { return palette_first(&palette) ? 0 : shared_colour()->red; }

int own_red(void)
{
    return own_colour()->red; // expect: memory-leak
}
