#include "lsp/server.h"

#include "driver/scratch.h"
#include "lsp/session.h"
#include "support/crash.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

void session_cancel(Session *session, Role role, ErrorCode code)
{
    Child *child = &session->children[role];
    if (child->id)
        framing_send(protocol_error(
            child->id, code, code == ERROR_INTERNAL ? "the analysis crashed. " CRASH_ADVICE : "cancelled"));
    child_stop(child, false);
}

// Replaces the child that has a role.
static void session_start(Session *session, Role role, const Buffer *buffer, const cJSON *request)
{
    static void (*const work[ROLE_COUNT])(const Task *) = {task_diagnose, task_fill_cache, task_hover,
                                                           task_offer_actions};
    session_cancel(session, role, ERROR_CANCELLED);
    Task task = {NULL,    session->options, &session->buffers, buffer,
                 request, session->client,  session->models};
    if (!child_start(&session->children[role], session->children, ROLE_COUNT, work[role], &task) && request)
        framing_send(
            protocol_error(protocol_get(request, "id"), ERROR_INTERNAL, "no process could be started"));
}

static void start_waiting(Session *session, Role role)
{
    while (session->waiting[role].count && !session->children[role].process) {
        cJSON *request = waiting_take(&session->waiting[role]);
        const char *uri = protocol_text(request, "params.textDocument.uri");
        session_start(session, role, buffers_at(&session->buffers, uri), request);
        cJSON_Delete(request);
    }
}

void session_answer(Session *session, Role role, const cJSON *request)
{
    waiting_add(&session->waiting[role], request);
    start_waiting(session, role);
}

static void take_diagnostics(Session *session, cJSON *message)
{
    Buffer *buffer = buffers_at(&session->buffers, protocol_text(message, "uri"));
    if (!buffer)
        return;
    buffer->is_fresh = true;
    buffer->is_dirty = false;
    if (protocol_get(message, "uncached"))
        buffer->is_uncached |= buffer->may_be_uncached;
    else if (protocol_get(message, "own"))
        buffer_show_own(buffer, cJSON_DetachItemFromObject(message, "own"));
    else if (protocol_get(message, "all"))
        buffer_show_all(buffer, cJSON_DetachItemFromObject(message, "all"));
    else
        buffer_show_failure(buffer, cJSON_DetachItemFromObject(message, "failure"));
}

static void finish_diagnostics(Session *session, bool has_succeeded)
{
    vector_each (Buffer *const, buffer, &session->buffers.list)
        if (has_succeeded && !(*buffer)->is_open && !(*buffer)->is_fresh && (*buffer)->shown)
            buffer_close(*buffer);
    if (has_succeeded)
        return;
    cJSON *parameters = cJSON_CreateObject();
    cJSON_AddNumberToObject(parameters, "type", SEVERITY_ERROR);
    cJSON_AddStringToObject(parameters, "message",
                            "ptrlint crashed while it analysed the open files. " CRASH_ADVICE);
    framing_send(protocol_notification("window/showMessage", parameters));
}

static void read_child(Session *session, Role role)
{
    Child *child = &session->children[role];
    bool is_open = framing_fill(&child->inbox, child->pipe);
    for (cJSON *message = NULL; framing_take(&child->inbox, &message); cJSON_Delete(message)) {
        if (role == ROLE_DIAGNOSTICS) {
            take_diagnostics(session, message);
        } else if (child->id && message) {
            framing_send(cJSON_Duplicate(message, true));
            cJSON_Delete(child->id);
            child->id = NULL;
        }
    }
    if (!is_open && role == ROLE_DIAGNOSTICS)
        finish_diagnostics(session, child_stop(child, true));
    else if (!is_open)
        session_cancel(session, role, ERROR_INTERNAL);
    session->needs_diagnostics |= !is_open && role == ROLE_CACHE;
}

static Buffer *find_uncached(const Session *session)
{
    vector_each (Buffer *const, buffer, &session->buffers.list)
        if ((*buffer)->is_uncached && (*buffer)->is_open)
            return *buffer;
    return NULL;
}

// The cache waits for the diagnostics, which the user is waiting for.
static void start_pending(Session *session)
{
    Buffer *uncached = find_uncached(session);
    if (session->needs_diagnostics) {
        vector_each (Buffer *const, buffer, &session->buffers.list)
            (*buffer)->is_fresh = false;
        session_start(session, ROLE_DIAGNOSTICS, NULL, NULL);
    } else if (uncached) {
        uncached->is_uncached = uncached->may_be_uncached = false;
        session_start(session, ROLE_CACHE, uncached, NULL);
    }
    session->needs_diagnostics = false;
}

static void read_editor(Session *session, Inbox *inbox)
{
    bool is_open = framing_fill(inbox, STDIN_FILENO);
    for (cJSON *message = NULL; !session->has_exited && framing_take(inbox, &message); cJSON_Delete(message))
        session_handle(session, message);
    session->has_exited |= !is_open || inbox->error;
}

// New work starts only when the editor has nothing more to say, so a burst of edits is analysed once.
static void take_turn(Session *session, Inbox *inbox)
{
    for (Role role = 0; role < ROLE_COUNT; role++)
        start_waiting(session, role);
    struct pollfd pipes[ROLE_COUNT + 1] = {[ROLE_COUNT] = {.fd = STDIN_FILENO, .events = POLLIN}};
    for (Role role = 0; role < ROLE_COUNT; role++)
        pipes[role] = (struct pollfd){
            .fd = session->children[role].process ? session->children[role].pipe : -1, .events = POLLIN};
    bool is_busy = session->children[ROLE_CACHE].process || session->children[ROLE_DIAGNOSTICS].process;
    bool has_work =
        !session->is_shut_down && (session->needs_diagnostics || (find_uncached(session) && !is_busy));
    int count = poll(pipes, COUNT_OF(pipes), has_work ? 0 : -1);
    if (count > 0 && pipes[ROLE_COUNT].revents) {
        read_editor(session, inbox);
        return;
    }
    for (Role role = 0; count > 0 && role < ROLE_COUNT; role++)
        if (pipes[role].revents)
            read_child(session, role);
    if (has_work)
        start_pending(session);
}

static volatile sig_atomic_t ending; // the signal that has come, or 0

// To close the input ends a wait that has yet to begin, too.
static void note_ending(int number)
{
    ending = number;
    close(STDIN_FILENO);
}

int server_run(const DriverRequest *options)
{
    Arena arena = {0};
    DriverRequest request = *options;
    // To build a framework's modules, or to parse its headers, takes far longer than the rest of a file.
    request.cache.kept_modules = scratch_make(&arena, &(Project){0}, true);
    // A child that is cancelled may leave its own temporary folder, which then goes with this one.
    if (request.cache.kept_modules)
        setenv("TMPDIR", request.cache.kept_modules, true);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = note_ending}, NULL);
    Session session = {&request, .models = models_load_built_in(&arena, &(const char *){NULL})};
    frontend_warm_up();
    Inbox inbox = {0};
    while (!session.has_exited && !ending)
        take_turn(&session, &inbox);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        child_stop(&session.children[role], false);
        while (session.waiting[role].count)
            cJSON_Delete(waiting_take(&session.waiting[role]));
    }
    buffers_free(&session.buffers);
    arena_free(&inbox.arena);
    scratch_remove(request.cache.kept_modules);
    arena_free(&arena);
    if (ending && signal(ending, SIG_DFL) != SIG_ERR)
        raise(ending);
    if (inbox.error)
        fprintf(stderr, "ptrlint: error: %s\n", inbox.error);
    return inbox.error ? 2 : !session.is_shut_down;
}
