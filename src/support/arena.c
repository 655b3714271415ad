#include "support/arena.h"

#include "support/heap.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

// glibc hands out blocks of up to 1 KB fastest, and most arenas serve one small search.
enum { ALIGNMENT = 8, FIRST_CHUNK = 1000, SMALLEST_CHUNK = 4096 };

// With a chunk for each piece, AddressSanitizer sees where that ends.
#if defined(__SANITIZE_ADDRESS__) || defined(PTRLINT_FUZZING)
enum { IS_SANITIZED = 1 };
#else
enum { IS_SANITIZED = 0 };
#endif

typedef enum {
    CHUNK_SMALL,
    CHUNK_LARGE,   // from heap_allocate_large
    CHUNK_MAPPING, // it holds only a Mapping
} ChunkKind;

struct ArenaChunk {
    ArenaChunk *previous;
    ChunkKind kind;
    uint64_t bytes[];
};

typedef struct {
    void *start;
    size_t size;
} Mapping;

enum { LARGEST_CHUNK = HEAP_LARGE_BLOCK - sizeof(ArenaChunk) };

_Noreturn void arena_abort(void)
{
    (void)fputs("ptrlint: out of memory\n", stderr);
    _Exit(ARENA_EXHAUSTED);
}

static char *add_chunk(Arena *arena, size_t size, bool is_zeroed)
{
    bool is_large = size == LARGEST_CHUNK && !is_zeroed;
    ArenaChunk *chunk = is_large    ? heap_allocate_large()
                        : is_zeroed ? calloc(1, sizeof *chunk + size)
                                    : malloc(sizeof *chunk + size);
    if (!chunk)
        arena_abort();
    chunk->previous = arena->chunks;
    chunk->kind = is_large ? CHUNK_LARGE : CHUNK_SMALL;
    arena->chunks = chunk;
    arena->total += size;
    return (char *)chunk->bytes;
}

// Chunks grow with the arena, so that the many short-lived ones stay cheap.
static size_t next_chunk_size(const Arena *arena)
{
    if (arena->total < SMALLEST_CHUNK)
        return arena->total ? SMALLEST_CHUNK : FIRST_CHUNK;
    return arena->total < LARGEST_CHUNK ? arena->total : LARGEST_CHUNK;
}

// A large piece comes from calloc, which leaves the pages that are never used untouched.
static void *allocate(Arena *arena, size_t count, size_t size, bool is_zeroed)
{
    if (size && count > SIZE_MAX / 2 / size)
        arena_abort();
    size_t needed = (count * size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (IS_SANITIZED)
        return add_chunk(arena, count * size, is_zeroed);
    if (needed > arena->remaining || !arena->next) {
        size_t chunk_size = next_chunk_size(arena);
        if (needed > chunk_size / 2)
            return add_chunk(arena, needed, is_zeroed);
        arena->next = add_chunk(arena, chunk_size, false);
        arena->remaining = chunk_size;
    }
    char *memory = arena->next;
    arena->next += needed;
    arena->remaining -= needed;
    return is_zeroed ? memset(memory, 0, needed) : memory;
}

void *arena_allocate(Arena *arena, size_t count, size_t size)
{
    return allocate(arena, count, size, true);
}

void *arena_reserve(Arena *arena, size_t count, size_t size)
{
    return allocate(arena, count, size, false);
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = arena_reserve(arena, count, size);
    if (count)
        memcpy(copy, items, count * size);
    return copy;
}

void *arena_map(Arena *arena, int descriptor, size_t size)
{
    Mapping mapping = {mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, descriptor, 0), size};
    if (mapping.start == MAP_FAILED)
        return NULL;
    memcpy(add_chunk(arena, sizeof mapping, false), &mapping, sizeof mapping);
    arena->chunks->kind = CHUNK_MAPPING;
    return mapping.start;
}

static void free_chunk(ArenaChunk *chunk)
{
    if (chunk->kind == CHUNK_MAPPING) {
        Mapping mapping;
        memcpy(&mapping, chunk->bytes, sizeof mapping);
        munmap(mapping.start, mapping.size);
    }
    (chunk->kind == CHUNK_LARGE ? heap_free_large : free)(chunk);
}

void arena_free(Arena *arena)
{
    while (arena->chunks) {
        ArenaChunk *previous = arena->chunks->previous;
        free_chunk(arena->chunks);
        arena->chunks = previous;
    }
    *arena = (Arena){0};
}
