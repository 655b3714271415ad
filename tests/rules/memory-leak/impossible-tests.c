// Branches that arithmetic rules out, and their like that can be taken.
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>

int refresh(void);

// Unlike that in status-in-errno.c, this test is of what another call has left.
void *refreshed_page(size_t size)
{
    void *page = NULL;
    errno = posix_memalign(&page, 4096, size); // expect: memory-leak
    refresh();
    if (errno)
        return NULL;
    return page;
}

struct grid { double *cells; };

// No 16-bit count is that large.
struct grid *small_grid(uint16_t count)
{
    struct grid *grid = malloc(sizeof *grid);
    if (!grid || count > SIZE_MAX / sizeof *grid->cells)
        return NULL;
    grid->cells = malloc(count * sizeof *grid->cells);
    return grid;
}

struct grid *large_grid(size_t count)
{
    struct grid *grid = malloc(sizeof *grid); // expect: memory-leak
    if (!grid || count > SIZE_MAX / sizeof *grid->cells)
        return NULL;
    grid->cells = malloc(count * sizeof *grid->cells);
    return grid;
}

enum { BRIEF = 1, VERBOSE = 2, COLOURED = 4 };

// One bit clears the other.
void choose_buffer(unsigned style, char **buffer)
{
    if (style & BRIEF)
        style &= ~VERBOSE;
    if (style & VERBOSE)
        *buffer = malloc(800);
    if (style & BRIEF)
        *buffer = malloc(80);
}

void choose_wrongly(unsigned style, char **buffer)
{
    if (style & BRIEF)
        style &= ~COLOURED;
    if (style & VERBOSE)
        *buffer = malloc(800); // expect: memory-leak
    if (style & BRIEF)
        *buffer = malloc(80);
}
