// Runs some of a trial's builds on text that is only in memory, each in a worker.
#ifndef PTRLINT_DRIVER_REHEARSAL_H
#define PTRLINT_DRIVER_REHEARSAL_H

#include "driver/driver.h"
#include "fix/trial.h"

typedef struct {
    const DriverRequest *request;
    const Project *project;
    Trial *trial;
    Indices builds;
    const EditedFiles *fixed_files; // or null for the text before the fixes, of which libclang makes a survey
} Rehearsal;

// Returns the sights of each build. A worker that fails gives one error, which has no path.
Sights *rehearsal_run(Arena *arena, const Rehearsal *rehearsal);

// Whether a fix that has not been given up changes a build's code as GCC sees it.
bool rehearsal_concerns_gcc(const Trial *trial, Build *build, const Finding *fix);

#endif
