#include "driver/workers.h"

#include "driver/scratch.h"
#include "driver/worker.h"
#include "support/crash.h"
#include "support/file.h"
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
    int orders[2]; // a pipe for further jobs; both ends stay open here, so that a write cannot fail
    Arena arena;
    Text reply;
} Worker;

typedef struct {
    const Workers *workers;
    Worker *running;
    struct pollfd *pipes; // one for each that is running
    uint32_t count;
    uint32_t next_job;
    pid_t leaving; // the latest to have replied for the last time, or 0; the others go on while it exits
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

static void close_pipe(const int ends[2])
{
    int cause = errno;
    close(ends[0]);
    close(ends[1]);
    errno = cause;
}

static bool fork_worker(Pool *pool, Worker worker)
{
    int replies[2];
    if (pipe(replies) != 0)
        return false;
    pid_t parent = getpid();
    worker.process = fork();
    if (worker.process < 0) {
        close_pipe(replies);
        return false;
    }
    if (worker.process == 0) {
        close(replies[0]);
        close(worker.orders[1]);
        handle_endings(SIG_DFL);
        worker_serve((Assignment){pool->workers, worker.job, parent, worker.orders[0], replies[1]});
    }
    close(replies[1]);
    pool->pipes[pool->count] = (struct pollfd){.fd = replies[0], .events = POLLIN};
    pool->running[pool->count++] = worker;
    return true;
}

// Returns false, with errno set, when the system has no room for another process.
static bool start(Pool *pool)
{
    Worker worker = {pool->workers, .job = pool->next_job};
    if (pipe(worker.orders) != 0)
        return false;
    bool is_started = fork_worker(pool, worker);
    if (!is_started)
        close_pipe(worker.orders);
    pool->next_job += is_started;
    return is_started;
}

static int reap(pid_t process)
{
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

static void reap_leaving(Pool *pool)
{
    if (pool->leaving)
        reap(pool->leaving);
    pool->leaving = 0;
}

// For a worker that has ended without a reply.
static const char *explain_end(Worker *worker)
{
    int status = reap(worker->process);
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
    return text_format(&worker->arena, "its worker exited with status %d. " CRASH_ADVICE,
                       WEXITSTATUS(status));
}

static void deliver(const Pool *pool, Worker *worker, const Text *reply, const char *failure)
{
    if (!ending)
        pool->workers->receive(pool->workers->context, worker->job, reply, failure);
    arena_free(&worker->arena);
    worker->reply = (Text){0};
}

static void dismiss(Pool *pool, uint32_t index)
{
    close(pool->pipes[index].fd);
    close_pipe(pool->running[index].orders);
    pool->count--;
    pool->running[index] = pool->running[pool->count];
    pool->pipes[index] = pool->pipes[pool->count];
}

// The worker gets its next job first, so that it need not wait while the reply is stored.
static void take_reply(Pool *pool, uint32_t index, ReplyHead head)
{
    Worker *worker = &pool->running[index];
    uint32_t next = head.is_last || pool->next_job == pool->workers->job_count ? NONE : pool->next_job++;
    file_write(worker->orders[1], (const char *)&next, sizeof next);
    deliver(pool, worker, &(Text){worker->reply.items + sizeof head, .count = head.size}, NULL);
    worker->job = next;
    if (next != NONE)
        return;
    reap_leaving(pool);
    pool->leaving = worker->process;
    dismiss(pool, index);
}

static void read_from(Pool *pool, uint32_t index)
{
    Worker *worker = &pool->running[index];
    char bytes[1 << 16];
    ssize_t count = read(pool->pipes[index].fd, bytes, sizeof bytes);
    if (count < 0 && errno == EINTR)
        return;
    if (count <= 0) {
        deliver(pool, worker, &(Text){0}, explain_end(worker));
        dismiss(pool, index);
        return;
    }
    text_append_bytes(&worker->arena, &worker->reply, bytes, (size_t)count);
    ReplyHead head;
    if (worker->reply.count < sizeof head)
        return;
    memcpy(&head, worker->reply.items, sizeof head);
    if (worker->reply.count == sizeof head + head.size)
        take_reply(pool, index, head);
    else
        vector_reserve(&worker->arena, &worker->reply, sizeof head + head.size + 1 - worker->reply.count);
}

static void end_by_signal(const Pool *pool)
{
    for (uint32_t index = 0; index < pool->count; index++) {
        kill(pool->running[index].process, SIGKILL);
        reap(pool->running[index].process);
    }
    scratch_remove(pool->workers->scratch);
    raise(ending);
    _exit(128 + ending);
}

void workers_run(const Workers *workers)
{
    Arena arena = {0};
    uint32_t most = workers->limits.count < workers->job_count ? workers->limits.count : workers->job_count;
    Pool pool = {workers, arena_array(&arena, Worker, most), arena_array(&arena, struct pollfd, most),
                 .count = 0};
    fflush(NULL);
    handle_endings(note_ending);
    // The signal may go to another thread, so the wait for the workers has an end.
    while (!ending && (pool.next_job < workers->job_count || pool.count)) {
        if (pool.next_job < workers->job_count && pool.count < most && start(&pool))
            continue;
        if (!pool.count) {
            const char *failure = text_format(&arena, "no worker could be started: %s", strerror(errno));
            workers->receive(workers->context, pool.next_job++, &(Text){0}, failure);
        } else if (poll(pool.pipes, pool.count, 100) > 0) {
            for (uint32_t index = pool.count; index-- > 0;)
                if (pool.pipes[index].revents)
                    read_from(&pool, index);
        }
    }
    if (!workers->is_hurried)
        reap_leaving(&pool);
    handle_endings(SIG_DFL);
    if (ending)
        end_by_signal(&pool);
    arena_free(&arena);
}
