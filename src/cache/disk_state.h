// What is at each path that a compilation has looked at, found out once for the whole run.
#ifndef PTRLINT_CACHE_DISK_STATE_H
#define PTRLINT_CACHE_DISK_STATE_H

#include "frontend/frontend.h"
#include "support/map.h"

// Ready to use once it has the first three.
typedef struct {
    Arena *arena;
    const char *root;
    EditedFiles edited_files;
    NameMap index_of_path;
    VECTOR(Probe) probes;
    Resolutions resolutions;
    Map verdicts; // whether a stored probe agrees, by a hash of its bytes
} DiskState;

// Spares a second reading of a file whose text has this hash. Its path is a resolved one.
void disk_state_note(DiskState *state, const char *path, uint64_t hash);

// Returns the hash of a file's text, or the PROBE_ constant for what else is there.
uint64_t disk_state_read(DiskState *state, const char *path);

// Fills in the places of a compilation's probes.
void disk_state_place(Resolutions *known, const char *root, Probes *probes);

// Whether a compilation would find the same today.
bool disk_state_agrees(DiskState *state, const Probe *probe);

#endif
