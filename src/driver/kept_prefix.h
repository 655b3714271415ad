// Keeps a source's prefix from one run of the language server to the next.
#ifndef PTRLINT_DRIVER_KEPT_PREFIX_H
#define PTRLINT_DRIVER_KEPT_PREFIX_H

#include "cache/disk_state.h"
#include "driver/prefix.h"

// Fills in a prefix that has its key, if the file holds it and all that it has read is as it was.
bool kept_prefix_load(Arena *arena, const char *path, DiskState *disk, Prefix *prefix);

// Deletes the prefix that the file has held until now.
void kept_prefix_store(const char *path, Prefix *prefix);

#endif
