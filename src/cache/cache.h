// A folder of entries, each named by its key, written whole or not at all, and checksummed.
#ifndef PTRLINT_CACHE_CACHE_H
#define PTRLINT_CACHE_CACHE_H

#include "support/text.h"

#define CACHE_NAME ".ptrlint-cache"

// A zeroed one has nothing, and keeps nothing.
typedef struct {
    const char *folder;
    uint64_t build; // another build's entries are not found
    bool is_writable, has_written;
    int write_error; // the errno that stopped the writing, or 0
} Cache;

// Threads may look at once. An entry that is damaged is not found. Its text is aligned as an arena's memory
// is.
bool cache_get(Arena *arena, const Cache *cache, uint64_t key, Text *entry);

// Makes the folder when it is first needed. A failure ends all writing.
void cache_put(Cache *cache, uint64_t key, const Text *entry);

// If anything was written, deletes the entries that were used longest ago until the rest fit.
void cache_trim(const Cache *cache, uint64_t most_bytes);

#endif
