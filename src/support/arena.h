// Memory that is handed out piece by piece and freed all at once.
#ifndef PTRLINT_SUPPORT_ARENA_H
#define PTRLINT_SUPPORT_ARENA_H

#include <stddef.h>

typedef struct ArenaChunk ArenaChunk;

// A zeroed Arena is empty and ready to use.
typedef struct {
    ArenaChunk *chunks;
    char *next;
    size_t remaining;
    size_t total;
} Arena;

// Returns zeroed memory aligned for pointers and 64-bit integers; ends the process when the system has none
// left.
void *arena_allocate(Arena *arena, size_t count, size_t size);

// Likewise, but not zeroed.
void *arena_reserve(Arena *arena, size_t count, size_t size);

// Returns a copy of `count` items of `size` bytes; `items` may be null when `count` is zero.
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size);

// Maps the start of an open file, for as long as the arena lasts; returns null when it cannot. What is
// written there does not reach the file.
void *arena_map(Arena *arena, int descriptor, size_t size);

// Frees everything, and leaves the arena empty and usable.
void arena_free(Arena *arena);

enum { ARENA_EXHAUSTED = 2 };

// Ends the process for lack of memory, with that status.
__attribute__((noreturn)) void arena_abort(void);

#define arena_array(arena, Type, count) ((Type *)arena_allocate((arena), (count), sizeof(Type)))
#define arena_new(arena, Type) arena_array(arena, Type, 1)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
