#include "cache/disk_state.h"

#include "support/path.h"

#include <sys/stat.h>

static Probe *look(DiskState *state, const char *path)
{
    uint32_t *index = name_map_at(state->arena, &state->index_of_path, path);
    if (*index == NONE) {
        struct stat status;
        uint64_t found = stat(path, &status) != 0  ? PROBE_NOTHING
                         : S_ISDIR(status.st_mode) ? PROBE_FOLDER
                         : S_ISREG(status.st_mode) ? PROBE_UNREAD
                                                   : PROBE_UNSTEADY;
        *index =
            vector_push(state->arena, &state->probes,
                        (Probe){.found = overlay_find(&state->edited_files, path) ? PROBE_UNREAD : found});
    }
    return &state->probes.items[*index];
}

uint64_t disk_state_read(DiskState *state, const char *path)
{
    Probe *probe = look(state, path);
    Arena arena = {0};
    Text text;
    if (probe->found == PROBE_UNREAD &&
        overlay_read(&arena, &state->edited_files,
                     state->edited_files.count ? path_resolve(&arena, "/", path) : path, &text))
        probe->found = map_hash(text_string(&text), text.count);
    arena_free(&arena);
    return probe->found;
}

bool disk_state_agrees(DiskState *state, const Probe *probe)
{
    if (probe->found > PROBE_UNSTEADY)
        return disk_state_read(state, probe->path) == probe->found;
    uint64_t found = look(state, probe->path)->found;
    return (found > PROBE_UNSTEADY ? PROBE_UNREAD : found) == probe->found && found != PROBE_UNSTEADY;
}
