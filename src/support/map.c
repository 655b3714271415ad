#include "support/map.h"

#include <stdbool.h>
#include <string.h>
// Most keys are short, and a call into the library would cost more than their hash.
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { FIRST_CAPACITY = 16 };

struct MapEntry {
    uint64_t key;
    uint32_t value;
    bool is_used;
};

struct NameMapEntry {
    const void *key;
    size_t size;
    uint32_t hash;
    uint32_t value;
};

uint64_t map_hash(const void *bytes, size_t size)
{
    return XXH3_64bits(bytes, size);
}

uint64_t map_mix(uint64_t hash, uint64_t number)
{
    return XXH3_64bits_withSeed(&number, sizeof number, hash);
}

uint64_t map_mix_string(uint64_t hash, const char *string)
{
    return XXH3_64bits_withSeed(string, strlen(string), hash);
}

// An entry is read before it is written, so a page that calloc has left untouched would fault twice.
static void *make_table(Arena *arena, uint32_t capacity, size_t size)
{
    return memset(arena_reserve(arena, capacity, size), 0, capacity * size);
}

static MapEntry *find_entry(const Map *map, uint64_t key)
{
    uint32_t mask = map->capacity - 1;
    uint32_t index = (uint32_t)(((key ^ key >> 29) * 0x9e3779b97f4a7c15U) >> 32) & mask;
    while (map->entries[index].is_used && map->entries[index].key != key)
        index = (index + 1) & mask;
    return &map->entries[index];
}

void map_reserve(Arena *arena, Map *map, uint32_t count)
{
    if (count <= map->capacity / 2)
        return;
    Map old = *map;
    for (map->capacity = FIRST_CAPACITY; count > map->capacity / 2;)
        map->capacity *= 2;
    map->entries = make_table(arena, map->capacity, sizeof(MapEntry));
    for (uint32_t index = 0; index < old.capacity; index++)
        if (old.entries[index].is_used)
            *find_entry(map, old.entries[index].key) = old.entries[index];
}

uint32_t map_get(const Map *map, uint64_t key)
{
    if (!map->count)
        return NONE;
    const MapEntry *entry = find_entry(map, key);
    return entry->is_used ? entry->value : NONE;
}

uint32_t *map_at(Arena *arena, Map *map, uint64_t key)
{
    if (map->count >= map->capacity / 2)
        map_reserve(arena, map, map->count + 1);
    MapEntry *entry = find_entry(map, key);
    if (!entry->is_used) {
        *entry = (MapEntry){.key = key, .value = NONE, .is_used = true};
        map->count++;
    }
    return &entry->value;
}

static NameMapEntry *find_name(const NameMap *map, const void *key, size_t size, uint32_t hash)
{
    uint32_t mask = map->capacity - 1;
    for (uint32_t index = hash & mask;; index = (index + 1) & mask) {
        NameMapEntry *entry = &map->entries[index];
        if (!entry->key || (entry->hash == hash && entry->size == size && memcmp(entry->key, key, size) == 0))
            return entry;
    }
}

static void grow_names(Arena *arena, NameMap *map)
{
    NameMap old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    map->entries = make_table(arena, map->capacity, sizeof(NameMapEntry));
    for (uint32_t index = 0; index < old.capacity; index++) {
        const NameMapEntry *entry = &old.entries[index];
        if (entry->key)
            *find_name(map, entry->key, entry->size, entry->hash) = *entry;
    }
}

uint32_t name_map_get_bytes(const NameMap *map, const void *key, size_t size)
{
    if (!map->count)
        return NONE;
    const NameMapEntry *entry = find_name(map, key, size, (uint32_t)map_hash(key, size));
    return entry->key ? entry->value : NONE;
}

uint32_t *name_map_at_bytes(Arena *arena, NameMap *map, const void *key, size_t size)
{
    if (map->count >= map->capacity / 2)
        grow_names(arena, map);
    uint32_t hash = (uint32_t)map_hash(key, size);
    NameMapEntry *entry = find_name(map, key, size, hash);
    if (!entry->key) {
        *entry =
            (NameMapEntry){.key = arena_copy(arena, key, size, 1), .size = size, .hash = hash, .value = NONE};
        map->count++;
    }
    return &entry->value;
}

uint32_t name_map_get(const NameMap *map, const char *name)
{
    return name_map_get_bytes(map, name, strlen(name));
}

uint32_t *name_map_at(Arena *arena, NameMap *map, const char *name)
{
    return name_map_at_bytes(arena, map, name, strlen(name));
}
