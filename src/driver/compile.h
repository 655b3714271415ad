// Gets a project's units: from the cache, or each from a worker.
#ifndef PTRLINT_DRIVER_COMPILE_H
#define PTRLINT_DRIVER_COMPILE_H

#include "analysis/analysis.h"
#include "cache/cache.h"
#include "cache/units.h"
#include "driver/shard.h"
#include "driver/workers.h"

typedef struct {
    Unit unit; // once it has been loaded
    Account account;
    uint64_t key;           // of that in the cache, or 0
    bool is_known;          // the account is there
    const char *failure;    // why there is no unit, or null
    const Attempt *attempt; // that compiled, or null
} Compiled;

// Whether a source has no unit because it is in another shard, or is context and not cached.
bool compile_is_skipped(const Compiled *compiled);

// Is told how many of the sources have been compiled, and at last, with two zeros, that the run is over.
typedef void Progress(uint32_t done, uint32_t count);

// Set all but the last two.
typedef struct {
    Arena *arena;
    const Project *project;
    Cache *cache;
    WorkerLimits limits;
    EditedFiles edited_files;
    Shard shard;
    bool finds_traffic;
    bool has_only_cached_context; // only the sources that were named are compiled
    Progress *progress;           // or null
    const char *kept_modules;     // as in a CacheRequest
    bool is_hurried;              // as in Workers
    ProjectTexts texts;           // that have been read already
    Compiled *results;            // one for each source
    uint32_t compiled_count;
} Compiler;

// Reads the accounts that still hold. Returns whether no source is left to compile.
bool compile_recall(Compiler *compiler);

// Compiles the rest, and unless it is one shard, loads all the units.
void compile_rest(Compiler *compiler);

#endif
