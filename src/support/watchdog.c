#include "support/watchdog.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    pid_t parent;
    double deadline;
    long most_megabytes;
} Watch;

double watchdog_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static long peak_megabytes(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss >> 20;
#else
    return usage.ru_maxrss >> 10;
#endif
}

static void *watch(void *argument)
{
    const Watch *limits = argument;
    while (getppid() == limits->parent) {
        nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
        if (watchdog_now() > limits->deadline)
            _exit(WATCHDOG_TOO_LONG);
        if (peak_megabytes() > limits->most_megabytes)
            _exit(WATCHDOG_TOO_LARGE);
    }
    _exit(WATCHDOG_ORPHANED);
}

void watchdog_start(pid_t parent, uint32_t seconds, uint32_t megabytes)
{
    static Watch limits; // a process has one
    limits = (Watch){parent, watchdog_now() + seconds, peak_megabytes() + megabytes};
    pthread_t thread;
    pthread_create(&thread, NULL, watch, &limits);
}
