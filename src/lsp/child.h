// A task in a process of its own, so that it can be cancelled and may crash.
#ifndef PTRLINT_LSP_CHILD_H
#define PTRLINT_LSP_CHILD_H

#include "lsp/framing.h"
#include "lsp/task.h"

#include <sys/types.h>

// A zeroed one is not running.
typedef struct {
    pid_t process;
    int pipe;
    Inbox inbox;
    cJSON *id; // of the request that it has yet to answer, or null
} Child;

// `all` are the server's children, this one among them. Returns false when no process can be started.
bool child_start(Child *child, const Child *all, size_t count, void (*work)(const Task *), const Task *task);

// Ends it and its workers, if it is running. Returns whether it had come to its own end.
bool child_stop(Child *child, bool has_closed_pipe);

#endif
