// Runs jobs in forked processes, so that a crash costs one job.
#ifndef PTRLINT_DRIVER_WORKERS_H
#define PTRLINT_DRIVER_WORKERS_H

#include "support/text.h"

typedef struct {
    uint32_t count;              // of workers at once
    uint32_t seconds, megabytes; // that one job may take
} WorkerLimits;

typedef struct {
    // Runs in the worker, and fills `reply`.
    void (*work)(void *context, uint32_t job, Arena *arena, Text *reply);
    // Runs in this process, in no fixed order. When the worker did not finish, `failure` says why.
    void (*receive)(void *context, uint32_t job, const Text *reply, const char *failure);
    void *context;
    uint32_t job_count;
    WorkerLimits limits;
    const char *scratch; // a folder to remove if a signal ends the run, or null
    bool is_serial;      // a job leaves nothing behind but memory, so a worker may go on to another
    bool is_hurried;     // the caller will wait for the last workers to exit, when it has the time
} Workers;

// Jobs start in the order of their numbers.
void workers_run(const Workers *workers);

#endif
