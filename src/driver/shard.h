// One machine's share of a run's files.
#ifndef PTRLINT_DRIVER_SHARD_H
#define PTRLINT_DRIVER_SHARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Share `number` of `count`, from 1. Zeroed, it is everything.
typedef struct {
    uint32_t number, count;
} Shard;

// Files are dealt out in turn, so that each share gets some of each folder.
static inline bool shard_has(Shard shard, size_t file)
{
    return !shard.count || file % shard.count == shard.number - 1;
}

#endif
