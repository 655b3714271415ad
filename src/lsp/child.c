#include "lsp/child.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

// A child that is cancelled at once must not run the server's handler.
static void block_ending(int how)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigprocmask(how, &signals, NULL);
}

// It holds no other child's pipe, so that each learns when the server is gone. The work stays on the
// only thread, since it forks workers, and a fork beside another thread may copy a lock that is held.
static _Noreturn void be_child(const int ends[2], const Child *all, size_t count, void (*work)(const Task *),
                               Task task)
{
    signal(SIGTERM, SIG_DFL);
    block_ending(SIG_UNBLOCK);
    setpgid(0, 0);
    signal(SIGPIPE, SIG_DFL);
    for (size_t index = 0; index < count; index++)
        if (all[index].process)
            close(all[index].pipe);
    dup2(ends[1], STDOUT_FILENO);
    close(ends[0]);
    close(ends[1]);
    Arena arena = {0};
    task.arena = &arena;
    work(&task);
    // A quick run leaves its worker to exit meanwhile.
    while (wait(NULL) > 0)
        continue;
    _exit(0);
}

bool child_start(Child *child, const Child *all, size_t count, void (*work)(const Task *), const Task *task)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    block_ending(SIG_BLOCK);
    pid_t process = fork();
    if (!process)
        be_child(ends, all, count, work, *task);
    block_ending(SIG_UNBLOCK);
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        return false;
    }
    // Both set the group, since either may come first.
    setpgid(process, process);
    *child = (Child){process, ends[0], .id = cJSON_Duplicate(protocol_get(task->request, "id"), true)};
    return true;
}

bool child_stop(Child *child, bool has_closed_pipe)
{
    if (!child->process)
        return false;
    if (!has_closed_pipe)
        kill(-child->process, SIGTERM);
    close(child->pipe);
    int status = 0;
    while (waitpid(child->process, &status, 0) < 0 && errno == EINTR)
        continue;
    arena_free(&child->inbox.arena);
    cJSON_Delete(child->id);
    *child = (Child){0};
    return !status;
}
