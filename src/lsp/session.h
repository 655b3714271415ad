// What the server's loop and its methods share.
#ifndef PTRLINT_LSP_SESSION_H
#define PTRLINT_LSP_SESSION_H

#include "lsp/child.h"
#include "lsp/waiting.h"

// One child at most does each of these.
typedef enum { ROLE_DIAGNOSTICS, ROLE_CACHE, ROLE_HOVER, ROLE_ACTIONS, ROLE_COUNT } Role;

typedef struct {
    const DriverRequest *options;
    Models *models; // built in; each child has a copy of its own
    Buffers buffers;
    Child children[ROLE_COUNT];
    Waiting waiting[ROLE_COUNT];
    bool is_initialized, is_shut_down, has_exited;
    Client client;
    uint32_t request_count; // of those that the server has made
    bool needs_diagnostics;
} Session;

// server.c
// Hands a request about an open buffer to the child of a role, as soon as there is none.
void session_answer(Session *session, Role role, const cJSON *request);
// Stops the child of a role, and answers its request with an error.
void session_cancel(Session *session, Role role, ErrorCode code);

// methods.c: takes one of the editor's messages, or null for one that was no JSON.
void session_handle(Session *session, const cJSON *message);

#endif
