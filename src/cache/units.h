// What compiling a source came to, as a worker sends it and as the cache keeps it: a short account, which
// says whether it still holds, and the unit, which a run that has nothing new never reads.
#ifndef PTRLINT_CACHE_UNITS_H
#define PTRLINT_CACHE_UNITS_H

#include "cache/disk_state.h"
#include "project/project.h"
#include "support/stream.h"

// How a source has shared the parse of its headers.
typedef enum { SHARING_NONE, SHARING_IN_ORDER, SHARING_HOISTED } Sharing;

typedef struct {
    uint64_t digest;  // of the unit's bytes, and their key; 0 when it did not compile
    uint32_t attempt; // the last one
    Sharing sharing;
    const char *errors;        // the compiler's own messages
    const char *dropped_flags; // those that Clang rejected, each after a space
    AnalysedFiles files;
    Probes probes;
} Account;

// Returns the key of a source's account: all that decides the result, but for the headers.
uint64_t units_key(DiskState *disk, const Project *project, const Source *source, bool finds_traffic);

// What is read has its probes only if `disk` is null. Otherwise returns whether they still hold.
bool units_transfer_account(Stream *stream, Account *account, DiskState *disk);

void units_transfer_probes(Stream *stream, Probes *probes);

// Returns a copy without the probes.
Account units_keep_account(Arena *arena, const Account *account);

#endif
