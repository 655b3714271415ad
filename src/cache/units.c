#include "cache/units.h"

#include "frontend/environment.h"

#include <string.h>

static void write_string(Stream *stream, const char *string)
{
    stream_string(stream, &string);
}

uint64_t units_key(DiskState *disk, const Project *project, const Source *source, bool finds_traffic)
{
    Arena arena = {0};
    Text text = {0};
    Stream stream = {&arena, project->root, .output = &text};
    environment_write(&stream);
    vector_each (const Attempt, attempt, &source->attempts) {
        write_string(&stream, attempt->compilation.path);
        write_string(&stream, attempt->compilation.directory);
        vector_each (const char *const, flag, &attempt->compilation.flags)
            write_string(&stream, *flag);
        for (uint32_t index = 0; index < attempt->compilation.virtual_file_count; index++)
            write_string(&stream, attempt->compilation.virtual_files[index].contents);
    }
    uint64_t key = map_mix(map_mix(map_hash(text.items, text.count), disk_state_read(disk, source->path)),
                           finds_traffic);
    arena_free(&arena);
    return key;
}

static void transfer_probe(Stream *stream, Probe *probe)
{
    stream_string(stream, &probe->path);
    STREAM_VALUE(stream, probe->found);
    STREAM_VALUE(stream, probe->place);
}

void units_transfer_probes(Stream *stream, Probes *probes)
{
    STREAM_LENGTH(stream, probes);
    vector_each (Probe, probe, probes)
        transfer_probe(stream, probe);
}

// Units have most of their thousands of probes in common, so one that has held is known again by its bytes.
static bool check_probe(Stream *stream, DiskState *disk)
{
    const char *start = text_string(&stream->input) + stream->position;
    size_t left = stream->input.count - stream->position;
    Probe probe = {0};
    size_t size = strnlen(start, left) + 1 + sizeof probe.found + sizeof probe.place;
    uint32_t *holds = size <= left ? map_at(disk->arena, &disk->verdicts, map_hash(start, size)) : NULL;
    if (holds && *holds != NONE) {
        stream->position += size;
        return *holds;
    }
    transfer_probe(stream, &probe);
    return holds && (*holds = disk_state_agrees(disk, &probe));
}

static bool check_probes(Stream *stream, DiskState *disk)
{
    uint32_t count = 0;
    STREAM_VALUE(stream, count);
    while (count && check_probe(stream, disk))
        count--;
    return !count && stream_is_whole(stream);
}

bool units_transfer_account(Stream *stream, Account *account, DiskState *disk)
{
    STREAM_VALUE(stream, account->digest);
    STREAM_VALUE(stream, account->attempt);
    STREAM_VALUE(stream, account->sharing);
    stream_string(stream, &account->errors);
    stream_string(stream, &account->dropped_flags);
    STREAM_LENGTH(stream, &account->files);
    vector_each (AnalysedFile, file, &account->files) {
        stream_string(stream, &file->path);
        STREAM_VALUE(stream, file->hash);
    }
    if (disk)
        return check_probes(stream, disk);
    units_transfer_probes(stream, &account->probes);
    return stream->output || stream_is_whole(stream);
}

Account units_keep_account(Arena *arena, const Account *account)
{
    Account copy = {account->digest, account->attempt, account->sharing,
                    text_format(arena, "%s", account->errors),
                    .dropped_flags = text_format(arena, "%s", account->dropped_flags)};
    vector_reserve(arena, &copy.files, account->files.count);
    vector_each (const AnalysedFile, file, &account->files)
        vector_push(arena, &copy.files,
                    (AnalysedFile){text_copy(arena, file->path, strlen(file->path)), file->hash});
    return copy;
}
