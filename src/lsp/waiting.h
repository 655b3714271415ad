// The requests of one kind that wait for their turn. VS Code asks for the actions of a line from the editor
// and from its list of problems at once, and needs both answers.
#ifndef PTRLINT_LSP_WAITING_H
#define PTRLINT_LSP_WAITING_H

#include "lsp/protocol.h"

// Some editors ask at each move of the cursor and never cancel, so past this the oldest request is refused.
enum { MOST_WAITING = 4 };

// A zeroed one is empty.
typedef struct {
    cJSON *requests[MOST_WAITING]; // the oldest first
    uint32_t count;
} Waiting;

// Keeps a copy.
void waiting_add(Waiting *waiting, const cJSON *request);

// Hands over the oldest request, or returns null.
cJSON *waiting_take(Waiting *waiting);

// Answers the request that has an id with an error; with a null id, every request.
void waiting_cancel(Waiting *waiting, const cJSON *id, ErrorCode code);

#endif
