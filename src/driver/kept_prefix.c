#include "driver/kept_prefix.h"

#include "support/file.h"

#include <unistd.h>

static void transfer(Stream *stream, Prefix *prefix)
{
    STREAM_VALUE(stream, prefix->key);
    prefix_transfer(stream, prefix);
}

static bool read_prefix(Arena *arena, const char *path, Prefix *prefix)
{
    Stream stream = {arena, .root = ""};
    if (!file_read(arena, path, &stream.input))
        return false;
    transfer(&stream, prefix);
    return stream_is_whole(&stream);
}

bool kept_prefix_load(Arena *arena, const char *path, DiskState *disk, Prefix *prefix)
{
    Prefix kept = {0};
    if (!read_prefix(arena, path, &kept) || kept.key != prefix->key)
        return false;
    vector_each (const Probe, probe, &kept.log.probes)
        if (!disk_state_agrees(disk, probe))
            return false;
    *prefix = kept;
    return true;
}

// Another run may be about to load the old one. It then fails, and compiles its source whole.
void kept_prefix_store(const char *path, Prefix *prefix)
{
    Arena arena = {0};
    Prefix old = {0};
    bool has_old = read_prefix(&arena, path, &old);
    Text text = {0};
    transfer(&(Stream){&arena, "", .output = &text}, prefix);
    if (file_replace(&arena, path, &text, FILE_DISPOSABLE) && has_old) {
        unlink(old.source);
        if (old.path)
            unlink(old.path);
    }
    arena_free(&arena);
}
