// The inside of a worker process: it does a job, replies, and may be given another.
#ifndef PTRLINT_DRIVER_WORKER_H
#define PTRLINT_DRIVER_WORKER_H

#include "driver/workers.h"

#include <sys/types.h>

// What comes before the bytes of each reply.
typedef struct {
    uint32_t size;
    uint32_t is_last; // the worker exits; otherwise it waits for the number of a job, or for NONE
} ReplyHead;

typedef struct {
    const Workers *workers;
    uint32_t job; // the first
    pid_t parent;
    int input, output;
} Assignment;

_Noreturn void worker_serve(Assignment assignment);

#endif
