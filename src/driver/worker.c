#include "driver/worker.h"

#include "driver/deep_stack.h"
#include "support/file.h"
#include "support/heap.h"
#include "support/watchdog.h"

#include <errno.h>
#include <time.h>
#include <unistd.h>

// A new process must page in Clang and bind its symbols, which takes as long as a small file does. But LLVM's
// modules are slow to free, so they stay, and a worker makes way once it has grown by this much.
enum { MOST_MEGABYTES = 128 };

static const struct timespec LINGERING = {.tv_nsec = 20000000};

static void do_job(const Assignment *assignment, uint32_t job, long most_megabytes, ReplyHead *head)
{
    const Workers *workers = assignment->workers;
    Arena arena = {0};
    Text reply = {0};
    workers->work(workers->context, job, &arena, &reply);
    watchdog_pause();
    *head = (ReplyHead){reply.count, !workers->is_serial || job + 1 == workers->job_count ||
                                         watchdog_megabytes() > most_megabytes};
    if (!file_write(assignment->output, (const char *)head, sizeof *head) ||
        !file_write(assignment->output, reply.items, reply.count))
        _exit(1);
    if (!head->is_last)
        arena_free(&arena);
}

static uint32_t await_job(const Assignment *assignment)
{
    uint32_t job = NONE;
    while (read(assignment->input, &job, sizeof job) < 0 && errno == EINTR)
        continue;
    watchdog_restart();
    return job;
}

static void *do_jobs(void *argument)
{
    const Assignment *assignment = argument;
    long most_megabytes = watchdog_megabytes() + MOST_MEGABYTES;
    ReplyHead head = {0};
    for (uint32_t job = assignment->job; job != NONE; job = head.is_last ? NONE : await_job(assignment))
        do_job(assignment, job, most_megabytes, &head);
    // To take a process apart is slow, and would hold up the one that has the reply.
    if (assignment->workers->is_hurried)
        nanosleep(&LINGERING, NULL);
    _exit(0);
}

_Noreturn void worker_serve(Assignment assignment)
{
    heap_prepare_to_grow();
    watchdog_start(assignment.parent, assignment.workers->limits.seconds,
                   assignment.workers->limits.megabytes);
    // Whatever Clang prints must not get into the report.
    dup2(STDERR_FILENO, STDOUT_FILENO);
    deep_stack_run(do_jobs, &assignment);
    _exit(1);
}
