// Ends a worker process that takes too long or too much memory, or whose parent is gone.
#ifndef PTRLINT_SUPPORT_WATCHDOG_H
#define PTRLINT_SUPPORT_WATCHDOG_H

#include <stdint.h>
#include <sys/types.h>

// The statuses that it exits with.
enum { WATCHDOG_TOO_LONG = 101, WATCHDOG_TOO_LARGE, WATCHDOG_ORPHANED };

// Counts from now. The memory that the process has inherited is not its own.
void watchdog_start(pid_t parent, uint32_t seconds, uint32_t megabytes);

// No limit holds between two jobs. Each gets its time afresh, and its memory on top of the peak so far.
void watchdog_pause(void);
void watchdog_restart(void);

// The most that this process has had.
long watchdog_megabytes(void);

double watchdog_now(void);

#endif
