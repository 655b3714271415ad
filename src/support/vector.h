// Growable arrays in an arena, with 32-bit indices.
#ifndef PTRLINT_SUPPORT_VECTOR_H
#define PTRLINT_SUPPORT_VECTOR_H

#include "support/arena.h"

#include <stdbool.h>
#include <stdint.h>

// The index that names nothing.
#define NONE UINT32_MAX

// A zeroed vector is empty and ready to use. Growing one moves its items.
#define VECTOR(Type)              \
    struct {                      \
        Type *items;              \
        uint32_t count, capacity; \
    }

typedef VECTOR(uint32_t) Indices;
typedef VECTOR(const char *) Strings;

// Returns storage for at least `needed` items that starts with the `count` old ones.
void *vector_grow(Arena *arena, const void *items, uint32_t count, uint32_t *capacity, size_t needed,
                  size_t size);

// Returns an array of indices that are all NONE.
uint32_t *vector_of_none(Arena *arena, size_t count);

// Sorts like qsort, and accepts an empty vector's null items.
void vector_sort_items(void *items, uint32_t count, size_t size, int (*compare)(const void *, const void *));

// For the function that a sort is given.
static inline int compare_numbers(uint64_t left, uint64_t right)
{
    return (left > right) - (left < right);
}

// Makes room for `extra` more items, which are not zeroed.
#define vector_reserve(arena, vector, extra)                                                      \
    ((size_t)(vector)->count + (extra) > (vector)->capacity                                       \
         ? (void)((vector)->items =                                                               \
                      vector_grow((arena), (vector)->items, (vector)->count, &(vector)->capacity, \
                                  (size_t)(vector)->count + (extra), sizeof *(vector)->items))    \
         : (void)0)

// Appends an item and yields its index. The item's expression must not grow the same vector.
#define vector_push(arena, vector, ...) \
    (vector_reserve(arena, vector, 1), (vector)->items[(vector)->count] = (__VA_ARGS__), (vector)->count++)

#define vector_pop(vector) ((vector)->items[--(vector)->count])
#define vector_last(vector) ((vector)->items[(vector)->count - 1])
#define vector_sort(vector, compare) \
    vector_sort_items((void *)(vector)->items, (vector)->count, sizeof *(vector)->items, (compare))

// Loops with `item` pointing at each element of a vector that does not grow meanwhile.
#define vector_each(Type, item, vector) \
    for (Type *item = (vector)->items; (vector)->count && item != (vector)->items + (vector)->count; item++)

static inline bool vector_has(const Indices *indices, uint32_t index)
{
    vector_each (const uint32_t, known, indices)
        if (*known == index)
            return true;
    return false;
}

#endif
