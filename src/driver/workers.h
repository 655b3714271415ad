// Runs jobs in forked processes, so that a crash costs one job.
#ifndef PTRLINT_DRIVER_WORKERS_H
#define PTRLINT_DRIVER_WORKERS_H

#include "support/text.h"

typedef struct {
    // Runs in the worker, and fills `reply`.
    void (*work)(void *context, uint32_t job, Arena *arena, Text *reply);
    // Runs in this process, in no fixed order. When the worker did not finish, `failure` says why.
    void (*receive)(void *context, uint32_t job, const Text *reply, const char *failure);
    void *context;
    uint32_t job_count;
    uint32_t most_at_once;
} Workers;

void workers_run(const Workers *workers);

#endif
