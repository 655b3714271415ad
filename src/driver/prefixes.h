// Parses headers once for all the sources that start with them and have the same flags.
#ifndef PTRLINT_DRIVER_PREFIXES_H
#define PTRLINT_DRIVER_PREFIXES_H

#include "driver/prefix.h"
#include "driver/workers.h"
#include "project/opening.h"
#include "project/project.h"

// An opening of one compilation, for which a prefix is to be made; or hoisted headers, with only `unseen`.
typedef struct {
    uint32_t prefix;
    uint32_t opening; // its index among all those of the compilation
    Skipped skipped;
    Strings misses;
    Hashes unseen;
} PrefixUse;

typedef VECTOR(PrefixUse) PrefixUses; // from the shortest, with hoisted ones last

typedef struct {
    Prefix made;
    bool is_settled;                // it has been made, or that has failed
    const Compilation *compilation; // of its first user, as are the next two
    Strings directives;             // by opening; null for one that does not lead up to it
    PrefixUses bases;               // that it may start from
    const char *record;             // the file that keeps it for later runs, or null
} PlannedPrefix;

// It starts with only its first three fields set.
typedef struct {
    Arena *arena;
    EditedFiles edited_files;
    const char *kept_folder; // where each source has a prefix of its own that outlasts the run, or null
    VECTOR(PlannedPrefix) list;
    Map index_of_key;
    VECTOR(PrefixUses) uses;
    Map uses_of_compilation;
} Prefixes;

// Returns those that are planned for a compilation, or null.
PrefixUses *prefixes_uses_of(const Prefixes *prefixes, const Compilation *compilation);

// Makes them in a folder, which may be null. One that fails is not used.
void prefixes_build(Prefixes *prefixes, WorkerLimits limits, const char *folder);

// Whether any attempt at a source has one.
bool prefixes_serve(const Prefixes *prefixes, const Source *source);

// If an attempt has one, gives it to the compilation, and adds the paths that were looked at for it.
void prefixes_use(Arena *arena, const Prefixes *prefixes, const Attempt *attempt, bool may_hoist,
                  Compilation *compilation, Probes *probes);

#endif
