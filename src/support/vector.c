#include "support/vector.h"

#include <stdlib.h>
#include <string.h>

void *vector_grow(Arena *arena, const void *items, uint32_t count, uint32_t *capacity, size_t needed,
                  size_t size)
{
    size_t grown = count < 2 ? 4 : (size_t)count * 2;
    if (grown < needed)
        grown = needed;
    // More items than an index can name is as fatal as running out of memory.
    void *moved = arena_reserve(arena, grown < NONE ? grown : SIZE_MAX, size);
    if (count)
        memcpy(moved, items, count * size);
    *capacity = (uint32_t)grown;
    return moved;
}

uint32_t *vector_of_none(Arena *arena, size_t count)
{
    return memset(arena_array(arena, uint32_t, count), 0xff, count * sizeof(uint32_t));
}

void vector_sort_items(void *items, uint32_t count, size_t size, int (*compare)(const void *, const void *))
{
    if (count > 1)
        qsort(items, count, size, compare);
}
