// One precompiled list of directives: how a worker makes it, and how a compilation starts from it.
#ifndef PTRLINT_DRIVER_PREFIX_H
#define PTRLINT_DRIVER_PREFIX_H

#include "frontend/frontend.h"
#include "support/stream.h"

typedef struct Prefix {
    uint64_t key;              // of its opening
    const char *path;          // of the parse; null if it cannot be used
    const char *source;        // the file of its directives
    ParseLog log;              // its words are sorted, and include the hashes of the texts
    const struct Prefix *base; // that it starts from, or null
} Prefix;

// In a worker: writes a source of the directives and its parse, under names that start with `stem`. The base
// may be null. A parse is made from the disk, and so cannot be used if it reads a file that has been edited.
Prefix prefix_make(Arena *arena, Compilation compilation, const Prefix *base, bool is_hoisted,
                   const char *directives, const char *stem, const EditedFiles *edited_files);

// Leaves out the key, the base and whether it is hoisted.
void prefix_transfer(Stream *stream, Prefix *prefix);

// Whether it has been made, and has met none of these texts and identifiers.
bool prefix_suits(const Prefix *prefix, const Hashes *unseen);

// Gives it to a compilation, and adds the paths that were looked at for it.
void prefix_apply(Arena *arena, const Prefix *prefix, Compilation *compilation, Probes *probes);

#endif
