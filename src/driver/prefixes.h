// Parses headers once for all the sources that start with them and have the same flags.
#ifndef PTRLINT_DRIVER_PREFIXES_H
#define PTRLINT_DRIVER_PREFIXES_H

#include "driver/workers.h"
#include "project/project.h"
#include "support/map.h"

typedef struct {
    Compilation compilation; // of one of its users
    const char *directives;
    uint32_t shorter; // the prefix without the last of them, or NONE
    uint32_t user_count;
    Precompiled built;
    Probes probes;
} Prefix;

// It starts with only its first field set.
typedef struct {
    EditedFiles edited_files;
    VECTOR(Prefix) list;
    NameMap index_of_key;
    Map index_of_attempt; // its longest
} Prefixes;

// Notes a source that is to be compiled.
void prefixes_consider(Arena *arena, Prefixes *prefixes, const Source *source);

// Whether any has enough users to pay for itself.
bool prefixes_are_shared(const Prefixes *prefixes);

// Builds those in a folder, which may be null. One that fails is not used.
void prefixes_build(Arena *arena, Prefixes *prefixes, WorkerLimits limits, const char *folder);

// Whether any attempt at a source has one.
bool prefixes_serve(const Prefixes *prefixes, const Source *source);

// If an attempt has one, gives it to the compilation, and adds the paths that were looked at for it.
void prefixes_use(Arena *arena, const Prefixes *prefixes, const Attempt *attempt, Compilation *compilation,
                  Probes *probes);

#endif
