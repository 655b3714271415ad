// The work that the server hands to a child process, which sends its messages to stdout and never frees.
#ifndef PTRLINT_LSP_TASK_H
#define PTRLINT_LSP_TASK_H

#include "driver/driver.h"
#include "lsp/buffers.h"
#include "lsp/client.h"

typedef struct {
    Arena *arena;
    const DriverRequest *options; // from the command line
    const Buffers *buffers;
    const Buffer *buffer; // that it is about
    const cJSON *request; // the editor's, or null
    Client client;
    Models *models; // built in, for the first analysis to use up; or null
} Task;

// task.c
// Enters a buffer's project, and returns a request for that buffer with the cached units as its context.
DriverRequest task_request(const Task *task, const Buffer *buffer);
// Returns the folder that marks a buffer's project, or else the buffer's own.
const char *task_root(const Task *task, const Buffer *buffer);
SourceTexts task_texts(const Task *task);
cJSON *task_diagnostic(const Task *task, SourceTexts *texts, const Finding *finding);
// Analyses the buffer's project as it is on the disk, for the cache. Sends {} now and then, so that it ends
// when the server has.
void task_fill_cache(const Task *task);

// diagnostics.c: sends {"uri": URI, KIND: diagnostics}, where KIND is "own", "all" or "failure"; or
// "uncached" when some of the context was not in the cache.
void task_diagnose(const Task *task);

// hover.c and actions.c send the response.
void task_hover(const Task *task);
void task_offer_actions(const Task *task);

#endif
