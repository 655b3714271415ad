// The pipeline, from paths to findings. It prints nothing.
#ifndef PTRLINT_DRIVER_DRIVER_H
#define PTRLINT_DRIVER_DRIVER_H

#include "checks/checks.h"
#include "driver/compile.h"

typedef struct {
    ProjectRequest project;
    Config rules; // only its lists of rules count
    uint32_t worker_count;
    bool skips_checks; // only the facts are wanted
    Standard standard;
    EditedFiles edited_files;
} DriverRequest;

typedef struct {
    Project project;
    const Compiled *compiled; // one for each of the project's sources
    uint32_t unit_count;      // of those that did compile
    const Facts *facts;
    Rules rules; // those that ran
    Findings findings;
    CheckCounts counts;
    double compile_seconds, analysis_seconds;
} DriverResult;

// Returns false, with the cause in `error`, when the run cannot start.
bool driver_run(Arena *arena, const DriverRequest *request, DriverResult *result, const char **error);

#endif
