#include "driver/prefix.h"

#include "cache/units.h"
#include "support/file.h"
#include "support/path.h"

#include <stdlib.h>
#include <string.h>

static int compare_hashes(const void *left, const void *right)
{
    return compare_numbers(*(const uint64_t *)left, *(const uint64_t *)right);
}

static bool reads_any(Arena *arena, const Probes *probes, const EditedFiles *files)
{
    vector_each (const Probe, probe, probes)
        if (files->count && overlay_find(files, path_resolve(arena, "/", probe->path)))
            return true;
    return false;
}

static void finish_log(Arena *arena, const char *root, ParseLog *log)
{
    disk_state_place(NULL, root, &log->probes);
    vector_each (const Probe, probe, &log->probes)
        vector_push(arena, &log->words, probe->found);
    vector_sort(&log->words, compare_hashes);
}

Prefix prefix_make(Arena *arena, Compilation compilation, const Prefix *base, bool is_hoisted,
                   const char *directives, const char *stem, const EditedFiles *edited_files)
{
    const char *extension = strrchr(path_name(compilation.path), '.');
    Prefix prefix = {.source = text_format(arena, "%s%s", stem, extension),
                     .base = base,
                     .log = {.is_hoisted = is_hoisted}};
    const char *path = text_format(arena, "%s.pch", stem);
    compilation.path = prefix.source;
    if (base)
        prefix_apply(arena, base, &compilation, &prefix.log.probes);
    Text text = {0};
    text_append(arena, &text, directives);
    if (file_replace(arena, prefix.source, &text, FILE_DISPOSABLE) &&
        frontend_precompile(arena, &compilation, path, &prefix.log) &&
        !reads_any(arena, &prefix.log.probes, edited_files))
        prefix.path = path;
    finish_log(arena, compilation.root, &prefix.log);
    return prefix;
}

void prefix_transfer(Stream *stream, Prefix *prefix)
{
    const char *path = prefix->path ? prefix->path : "";
    stream_string(stream, &path);
    prefix->path = *path ? path : NULL;
    stream_string(stream, &prefix->source);
    units_transfer_probes(stream, &prefix->log.probes);
    STREAM_ITEMS(stream, &prefix->log.words);
    STREAM_VALUE(stream, prefix->log.counter);
    STREAM_ITEMS(stream, &prefix->log.transcript.steps);
    STREAM_ITEMS(stream, &prefix->log.transcript.sites);
    STREAM_LENGTH(stream, &prefix->log.files);
    vector_each (ParsedFile, file, &prefix->log.files) {
        stream_string(stream, &file->path);
        STREAM_VALUE(stream, file->hash);
        STREAM_VALUE(stream, file->is_system);
    }
}

bool prefix_suits(const Prefix *prefix, const Hashes *unseen)
{
    const Hashes *words = &prefix->log.words;
    vector_each (const uint64_t, hash, unseen)
        if (words->count && bsearch(hash, words->items, words->count, sizeof *hash, compare_hashes))
            return false;
    return prefix->path && (!prefix->base || prefix_suits(prefix->base, unseen));
}

void prefix_apply(Arena *arena, const Prefix *prefix, Compilation *compilation, Probes *probes)
{
    compilation->precompiled =
        (Precompiled){prefix->path, prefix->log.files, .counter = prefix->log.counter,
                      .hoisted = prefix->log.is_hoisted ? &prefix->log.transcript : NULL};
    vector_each (const Probe, probe, &prefix->log.probes)
        vector_push(arena, probes, *probe);
}
