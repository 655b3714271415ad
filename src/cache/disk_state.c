#include "cache/disk_state.h"

#include "support/file.h"
#include "support/path.h"

#include <sys/stat.h>

// Resolves as much of a path as exists.
static const char *resolve_start(Arena *arena, const char *path)
{
    const char *folder = path_directory(arena, path);
    struct stat status;
    if (stat(path, &status) == 0 || text_equal(folder, path))
        return path_resolve(arena, "/", path);
    return path_join(arena, resolve_start(arena, folder), path_name(path));
}

// An edited file need not be on the disk, nor need the folders that lead to it.
static uint64_t look_among_edits(const EditedFiles *files, const char *path)
{
    Arena arena = {0};
    const char *resolved = files->count ? resolve_start(&arena, path) : path;
    uint64_t found = PROBE_NOTHING;
    vector_each (const EditedFile, file, files) {
        if (text_equal(file->path, resolved))
            found = PROBE_UNREAD;
        else if (path_below(resolved, file->path))
            found = PROBE_FOLDER;
    }
    arena_free(&arena);
    return found;
}

static Probe *look(DiskState *state, const char *path)
{
    uint32_t *index = name_map_at(state->arena, &state->index_of_path, path);
    if (*index == NONE && text_ends_with(path, PROBE_LISTING)) {
        *index = vector_push(state->arena, &state->probes,
                             (Probe){.found = file_hash_listing(path_directory(state->arena, path))});
    } else if (*index == NONE) {
        struct stat status;
        uint64_t found = stat(path, &status) != 0  ? look_among_edits(&state->edited_files, path)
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

// Findings name the file that a link leads to, and two names of one file are one header.
static uint64_t hash_place(const char *root, const char *resolved)
{
    return map_mix_string(0, path_shown(root, resolved)) | 1;
}

static uint64_t place_of(Resolutions *known, const char *root, const char *path)
{
    Arena arena = {0};
    uint64_t place = hash_place(root, path_resolve_once(&arena, known, "/", path));
    arena_free(&arena);
    return place;
}

void disk_state_note(DiskState *state, const char *path, uint64_t hash)
{
    *name_map_at(state->arena, &state->index_of_path, path) = vector_push(
        state->arena, &state->probes, (Probe){.found = hash, .place = hash_place(state->root, path)});
}

void disk_state_place(Resolutions *known, const char *root, Probes *probes)
{
    vector_each (Probe, probe, probes)
        if (probe->found >= PROBE_UNREAD && !probe->place)
            probe->place = place_of(known, root, probe->path);
}

bool disk_state_agrees(DiskState *state, const Probe *probe)
{
    Probe *today = look(state, probe->path);
    state->resolutions.arena = state->arena;
    if (probe->place && !today->place)
        today->place = place_of(&state->resolutions, state->root, probe->path);
    if (probe->place && probe->place != today->place)
        return false;
    if (probe->found > PROBE_UNSTEADY)
        return disk_state_read(state, probe->path) == probe->found;
    uint64_t found = today->found;
    return (found > PROBE_UNSTEADY ? PROBE_UNREAD : found) == probe->found && found != PROBE_UNSTEADY;
}
