// The pipeline, from paths to findings. It prints nothing.
#ifndef PTRLINT_DRIVER_DRIVER_H
#define PTRLINT_DRIVER_DRIVER_H

#include "checks/checks.h"
#include "driver/compile.h"
#include "driver/dump.h"
#include "driver/selection.h"

typedef struct {
    bool is_off;
    const char *folder; // or null for the project's own
    uint32_t megabytes;
    bool has_only_cached_context; // only the sources that were named are compiled
    const char *kept_modules;     // where runs with edited files keep modules and parsed headers, or null
} CacheRequest;

typedef struct {
    ProjectRequest project;
    Config rules;         // only its lists of rules and `includes_generated` count
    const char *baseline; // in place of the configuration's, or null
    bool ignores_baseline;
    WorkerLimits limits;
    CacheRequest cache;
    Shard shard;       // if it is set, the run only fills the cache
    bool explores;     // the shard has the whole program, and explores its share in place of compiling it
    bool needs_units;  // and the facts, even when all findings are in the cache
    bool skips_checks; // only the facts are wanted
    // It is an editor's first look at an edited file. That leaves out the rules that read the whole project's
    // text, and keeps its explorations with the kept modules.
    bool is_quick;
    Models *built_in_models; // if they have been loaded already; the run uses them up
    Standard standard;
    Progress *progress; // or null
} DriverRequest;

typedef struct {
    Project project;
    Selection selection;
    const Compiled *compiled;               // one for each of the project's sources
    uint32_t unit_count;                    // of those that did compile
    uint32_t compiled_count, checked_count; // of the units for which the cache would not do
    AnalysedFiles files; // with a hash of 0 for one that changed while the units were compiled
    const Facts *facts;  // null if the findings came from the cache
    Findings findings;
    uint32_t suppressed_count, baselined_count, unchanged_count,
        generated_count; // of the findings that are hidden
    CheckCounts counts;
    double compile_seconds, analysis_seconds;
} DriverResult;

// Returns false, with the cause in `error`, when the run cannot start.
bool driver_run(Arena *arena, const DriverRequest *request, DriverResult *result, const char **error);

#endif
