#include "support/watchdog.h"

#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    pid_t parent;
    uint32_t seconds, megabytes;
    _Atomic double deadline;
    _Atomic long most_megabytes;
} Watch;

static Watch limits; // a process has one

double watchdog_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

long watchdog_megabytes(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss >> 20;
#else
    return usage.ru_maxrss >> 10;
#endif
}

static void *watch(void *unused)
{
    (void)unused;
    while (getppid() == limits.parent) {
        nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
        if (watchdog_now() > limits.deadline)
            _exit(WATCHDOG_TOO_LONG);
        if (watchdog_megabytes() > limits.most_megabytes)
            _exit(WATCHDOG_TOO_LARGE);
    }
    _exit(WATCHDOG_ORPHANED);
}

void watchdog_restart(void)
{
    limits.deadline = watchdog_now() + limits.seconds;
    limits.most_megabytes = watchdog_megabytes() + limits.megabytes;
}

void watchdog_start(pid_t parent, uint32_t seconds, uint32_t megabytes)
{
    limits.parent = parent;
    limits.seconds = seconds;
    limits.megabytes = megabytes;
    watchdog_restart();
    pthread_t thread;
    pthread_create(&thread, NULL, watch, NULL);
}

void watchdog_pause(void)
{
    limits.deadline = HUGE_VAL;
    limits.most_megabytes = LONG_MAX;
}
