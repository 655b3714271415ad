// Hash tables from integers, pointers or byte strings to 32-bit indices.
#ifndef PTRLINT_SUPPORT_MAP_H
#define PTRLINT_SUPPORT_MAP_H

#include "support/vector.h"

#include <stdbool.h>

typedef struct MapEntry MapEntry;
typedef struct NameMapEntry NameMapEntry;

// A zeroed map is empty and ready to use. Maps cannot be iterated, so their order never reaches the output.
typedef struct {
    MapEntry *entries;
    uint32_t count, capacity;
} Map;

typedef struct {
    NameMapEntry *entries;
    uint32_t count, capacity;
} NameMap;

// Returns the value of a key, or NONE.
uint32_t map_get(const Map *map, uint64_t key);

// Returns where a key's value is kept until the next insertion; a new key's value is NONE.
uint32_t *map_at(Arena *arena, Map *map, uint64_t key);

// Makes room for a number of keys in all, which spares a large map its growing.
void map_reserve(Arena *arena, Map *map, uint32_t count);

// For a map that serves as a set: adds a key, and returns whether it is new.
static inline bool map_add(Arena *arena, Map *map, uint64_t key)
{
    uint32_t *value = map_at(arena, map, key);
    const bool is_new = *value == NONE;
    *value = 0;
    return is_new;
}

// The same two operations for keys of any bytes, which the map copies.
uint32_t name_map_get_bytes(const NameMap *map, const void *key, size_t size);
uint32_t *name_map_at_bytes(Arena *arena, NameMap *map, const void *key, size_t size);

// The same two operations for string keys.
uint32_t name_map_get(const NameMap *map, const char *name);
uint32_t *name_map_at(Arena *arena, NameMap *map, const char *name);

// Hashes bytes, alike on every machine and in every run.
uint64_t map_hash(const void *bytes, size_t size);

// Return a hash that has taken in something more.
uint64_t map_mix(uint64_t hash, uint64_t number);
uint64_t map_mix_string(uint64_t hash, const char *string);

// The same for a hot loop, where map_mix would cost too much.
static inline uint64_t hash_add(uint64_t hash, uint64_t number)
{
    hash = (hash ^ number) * 0x9e3779b97f4a7c15U + 1;
    return hash ^ hash >> 32;
}

// Joins two indices into one key.
static inline uint64_t map_pair(uint32_t first, uint32_t second)
{
    return (uint64_t)first << 32 | second;
}

#endif
