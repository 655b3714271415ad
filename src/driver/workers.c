#include "driver/workers.h"

#include "driver/deep_stack.h"
#include "driver/scratch.h"
#include "support/crash.h"
#include "support/file.h"
#include "support/heap.h"
#include "support/watchdog.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    const Workers *workers;
    uint32_t job;
    pid_t process;
    Arena arena;
    Text reply;
} Worker;

typedef struct {
    const Workers *workers;
    Worker *running;
    struct pollfd *pipes; // one for each that is running
    uint32_t count;
} Pool;

static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

static volatile sig_atomic_t ending; // the signal that has come, or 0

static void note_ending(int number)
{
    ending = number;
}

// One that is ignored stays so.
static void handle_endings(void (*handler)(int))
{
    for (size_t index = 0; index < COUNT_OF(ENDINGS); index++) {
        struct sigaction before;
        if (sigaction(ENDINGS[index], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(ENDINGS[index], &(struct sigaction){.sa_handler = handler}, NULL);
    }
}

static void *do_work(void *argument)
{
    Worker *worker = argument;
    worker->workers->work(worker->workers->context, worker->job, &worker->arena, &worker->reply);
    return NULL;
}

static _Noreturn void be_worker(Worker *worker, pid_t parent, int output)
{
    handle_endings(SIG_DFL);
    heap_prepare_to_grow();
    watchdog_start(parent, worker->workers->limits.seconds, worker->workers->limits.megabytes);
    // Whatever Clang prints must not get into the report.
    dup2(STDERR_FILENO, STDOUT_FILENO);
    deep_stack_run(do_work, worker);
    _exit(!file_write(output, worker->reply.items, worker->reply.count));
}

// Returns false, with errno set, when the system has no room for another process.
static bool start(Pool *pool, uint32_t job)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    pid_t parent = getpid();
    Worker worker = {.workers = pool->workers, .job = job, .process = fork()};
    int cause = errno;
    if (worker.process <= 0)
        close(ends[0]);
    if (worker.process == 0)
        be_worker(&worker, parent, ends[1]);
    close(ends[1]);
    errno = cause;
    if (worker.process < 0)
        return false;
    pool->pipes[pool->count] = (struct pollfd){.fd = ends[0], .events = POLLIN};
    pool->running[pool->count++] = worker;
    return true;
}

static const char *wait_for(Worker *worker)
{
    int status = 0;
    while (waitpid(worker->process, &status, 0) < 0 && errno == EINTR)
        continue;
    if (WIFSIGNALED(status))
        return text_format(&worker->arena, "its worker was stopped by signal %d (%s)%s", WTERMSIG(status),
                           strsignal(WTERMSIG(status)),
                           crash_is_signal(WTERMSIG(status)) ? ". " CRASH_ADVICE : "");
    if (WEXITSTATUS(status) == WATCHDOG_TOO_LONG)
        return text_format(&worker->arena,
                           "it takes longer than the limit of %u seconds, which --time-limit sets",
                           worker->workers->limits.seconds);
    if (WEXITSTATUS(status) == WATCHDOG_TOO_LARGE)
        return text_format(&worker->arena, "it takes more than the limit of %u MB, which --memory-limit sets",
                           worker->workers->limits.megabytes);
    if (WEXITSTATUS(status) == ARENA_EXHAUSTED)
        return "its worker ran out of memory";
    if (WEXITSTATUS(status))
        return text_format(&worker->arena, "its worker exited with status %d. " CRASH_ADVICE,
                           WEXITSTATUS(status));
    return NULL;
}

static void read_from(Pool *pool, uint32_t index)
{
    Worker *worker = &pool->running[index];
    char bytes[1 << 16];
    ssize_t count = read(pool->pipes[index].fd, bytes, sizeof bytes);
    if (count > 0)
        text_append_bytes(&worker->arena, &worker->reply, bytes, (size_t)count);
    if (count > 0 || (count < 0 && errno == EINTR))
        return;
    close(pool->pipes[index].fd);
    const char *failure = wait_for(worker);
    if (!ending)
        pool->workers->receive(pool->workers->context, worker->job, &worker->reply, failure);
    arena_free(&worker->arena);
    pool->count--;
    pool->running[index] = pool->running[pool->count];
    pool->pipes[index] = pool->pipes[pool->count];
}

static void end_by_signal(const Pool *pool)
{
    for (uint32_t index = 0; index < pool->count; index++) {
        kill(pool->running[index].process, SIGKILL);
        wait_for(&pool->running[index]);
    }
    scratch_remove(pool->workers->scratch);
    raise(ending);
    _exit(128 + ending);
}

void workers_run(const Workers *workers)
{
    Arena arena = {0};
    uint32_t most = workers->limits.count < workers->job_count ? workers->limits.count : workers->job_count;
    Pool pool = {workers, arena_array(&arena, Worker, most), arena_array(&arena, struct pollfd, most), 0};
    fflush(NULL);
    handle_endings(note_ending);
    // The signal may go to another thread, so the wait for the workers has an end.
    for (uint32_t next = 0; !ending && (next < workers->job_count || pool.count);) {
        if (next < workers->job_count && pool.count < most && start(&pool, next)) {
            next++;
        } else if (!pool.count) {
            const char *failure = text_format(&arena, "no worker could be started: %s", strerror(errno));
            workers->receive(workers->context, next++, &(Text){0}, failure);
        } else if (poll(pool.pipes, pool.count, 100) > 0) {
            for (uint32_t index = pool.count; index-- > 0;)
                if (pool.pipes[index].revents)
                    read_from(&pool, index);
        }
    }
    handle_endings(SIG_DFL);
    if (ending)
        end_by_signal(&pool);
    arena_free(&arena);
}
