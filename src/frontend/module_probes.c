#include "frontend/module_probes.h"

#include "support/file.h"
#include "support/map.h"
#include "support/path.h"
#include "support/stream.h"

#include <fcntl.h>
#include <unistd.h>

static const char LIST[] = "probes";

static void transfer(Stream *stream, Probe *probe)
{
    stream_string(stream, &probe->path);
    STREAM_VALUE(stream, probe->found);
}

// One write appends them all, so that workers do not mix theirs.
bool module_probes_share(Arena *arena, const char *folder, const Probes *probes, uint32_t first)
{
    Text bytes = {0};
    for (uint32_t index = first; index < probes->count; index++) {
        Probe probe = probes->items[index];
        if (probe.found > PROBE_UNSTEADY && !text_ends_with(probe.path, PROBE_LISTING))
            probe.found = PROBE_UNREAD;
        if (probe.found != PROBE_FOLDER && probe.found != PROBE_UNSTEADY)
            transfer(&(Stream){arena, "", .output = &bytes}, &probe);
    }
    if (!bytes.count)
        return true;
    int list = open(path_join(arena, folder, LIST), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    if (list < 0)
        return false;
    bool is_written = file_write(list, bytes.items, bytes.count);
    return close(list) == 0 && is_written;
}

void module_probes_collect(Arena *arena, const char *folder, Probes *probes)
{
    Stream stream = {arena, .root = ""};
    NameMap known = {0};
    if (!file_read(arena, path_join(arena, folder, LIST), &stream.input))
        return;
    vector_each (const Probe, probe, probes)
        *name_map_at(arena, &known, probe->path) = 0;
    while (stream.position < stream.input.count) {
        Probe probe = {0};
        transfer(&stream, &probe);
        // The last may still be on its way, for a module that this worker has not loaded.
        if (stream.is_cut_short)
            return;
        uint32_t *index = name_map_at(arena, &known, probe.path);
        if (*index == NONE)
            *index = vector_push(arena, probes, probe);
    }
}
