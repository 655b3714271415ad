// What the server does for each of the editor's messages.
#include "lsp/session.h"
#include "project/language.h"

static void respond(const cJSON *request, cJSON *result)
{
    framing_send(protocol_response(protocol_get(request, "id"), result));
}

// The answer is of no use, and is passed over when it comes.
static void ask(Session *session, const char *method, cJSON *parameters)
{
    cJSON *request = protocol_notification(method, parameters);
    cJSON_AddNumberToObject(request, "id", ++session->request_count);
    framing_send(request);
}

static void initialize(Session *session, const cJSON *message)
{
    session->is_initialized = true;
    session->client = client_read(protocol_get(message, "params.capabilities"));
    cJSON *result =
        cJSON_Parse("{\"serverInfo\":{\"name\":\"ptrlint\",\"version\":\"" PACKAGE_VERSION "\"}}");
    cJSON_AddItemToObject(result, "capabilities", client_offer(&session->client));
    respond(message, result);
}

static void initialized(Session *session, const cJSON *message)
{
    (void)message;
    if (session->client.watches_files)
        ask(session, "client/registerCapability", client_watchers());
}

static void abandon(Session *session, Role role, ErrorCode code)
{
    session_cancel(session, role, code);
    waiting_cancel(&session->waiting[role], NULL, code);
}

static void shut_down(Session *session, const cJSON *message)
{
    for (Role role = 0; role < ROLE_COUNT; role++)
        abandon(session, role, ERROR_CANCELLED);
    session->is_shut_down = true;
    respond(message, NULL);
}

static void cancel(Session *session, const cJSON *message)
{
    const cJSON *id = protocol_get(message, "params.id");
    for (Role role = 0; id && role < ROLE_COUNT; role++) {
        if (cJSON_Compare(session->children[role].id, id, true))
            session_cancel(session, role, ERROR_CANCELLED);
        waiting_cancel(&session->waiting[role], id, ERROR_CANCELLED);
    }
}

static Buffer *buffer_of(Session *session, const cJSON *message)
{
    const char *uri = protocol_text(message, "params.textDocument.uri");
    Buffer *buffer = buffers_at(&session->buffers, uri);
    // A file has one text, so a second name for one that is open, through a link, is passed over.
    return buffer && text_equal(buffer->uri, uri) ? buffer : NULL;
}

static Buffer *open_buffer_of(Session *session, const cJSON *message)
{
    Buffer *buffer = buffer_of(session, message);
    return buffer && buffer->is_open ? buffer : NULL;
}

// Whatever is at work has read a text that is gone.
static void drop_stale_work(Session *session)
{
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (role != ROLE_CACHE)
            abandon(session, role, ERROR_CONTENT_MODIFIED);
    session->needs_diagnostics = true;
}

static void set_text(Session *session, Buffer *buffer, const cJSON *message, const char *text)
{
    drop_stale_work(session);
    buffer->version = protocol_number(message, "params.textDocument.version");
    buffer->may_be_uncached = true;
    buffer_set_text(buffer, text);
}

static void refresh(Session *session, Buffer *buffer)
{
    session->needs_diagnostics = buffer->is_dirty = true;
    buffer->is_uncached = !session->options->cache.is_off;
}

static void did_save(Session *session, const cJSON *message)
{
    Buffer *buffer = open_buffer_of(session, message);
    if (buffer)
        refresh(session, buffer);
}

static void did_change_files(Session *session, const cJSON *message)
{
    (void)message;
    vector_each (Buffer *const, buffer, &session->buffers.list)
        if ((*buffer)->is_open)
            refresh(session, *buffer);
}

static void did_open(Session *session, const cJSON *message)
{
    Buffer *buffer = buffer_of(session, message);
    Language language = buffer ? language_of_path(buffer->path) : LANGUAGE_UNKNOWN;
    if (!buffer || (language != LANGUAGE_HEADER && !language_is_compiled(language)))
        return;
    set_text(session, buffer, message, protocol_text(message, "params.textDocument.text"));
    did_save(session, message);
}

static void did_change(Session *session, const cJSON *message)
{
    Buffer *buffer = open_buffer_of(session, message);
    const cJSON *changes = protocol_get(message, "params.contentChanges");
    const cJSON *last = cJSON_GetArrayItem(changes, cJSON_GetArraySize(changes) - 1);
    if (buffer && cJSON_IsString(protocol_get(last, "text")))
        set_text(session, buffer, message, protocol_text(last, "text"));
}

static void did_close(Session *session, const cJSON *message)
{
    Buffer *buffer = open_buffer_of(session, message);
    if (!buffer)
        return;
    drop_stale_work(session);
    buffer_close(buffer);
}

static void hover(Session *session, const cJSON *message)
{
    if (open_buffer_of(session, message))
        session_answer(session, ROLE_HOVER, message);
    else
        respond(message, NULL);
}

// Some editors ask at each move of the cursor, and mostly there is nothing to offer.
static bool may_have_actions(const Buffer *buffer, const cJSON *range)
{
    const cJSON *diagnostic = NULL;
    cJSON_ArrayForEach (diagnostic, buffer->shown)
        if (protocol_number(diagnostic, "range.start.line") <= protocol_number(range, "end.line") &&
            protocol_number(diagnostic, "range.end.line") >= protocol_number(range, "start.line"))
            return true;
    return buffer->is_dirty || buffer->is_partial;
}

static void offer_actions(Session *session, const cJSON *message)
{
    const Buffer *buffer = open_buffer_of(session, message);
    const cJSON *kinds = protocol_get(message, "params.context.only");
    const cJSON *kind = NULL;
    bool is_wanted = !cJSON_GetArraySize(kinds);
    cJSON_ArrayForEach (kind, kinds)
        is_wanted |= cJSON_IsString(kind) && text_equal(kind->valuestring, "quickfix");
    if (buffer && is_wanted && session->client.actions != ACTIONS_NONE &&
        may_have_actions(buffer, protocol_get(message, "params.range")))
        session_answer(session, ROLE_ACTIONS, message);
    else
        respond(message, cJSON_CreateArray());
}

static void execute_command(Session *session, const cJSON *message)
{
    const cJSON *edit = cJSON_GetArrayItem(protocol_get(message, "params.arguments"), 0);
    if (session->client.actions != ACTIONS_AS_COMMANDS || !cJSON_IsObject(edit) ||
        !text_equal(protocol_text(message, "params.command"), CLIENT_EDIT_COMMAND)) {
        framing_send(protocol_error(protocol_get(message, "id"), ERROR_INVALID_PARAMETERS,
                                    "not a command that this server has offered"));
        return;
    }
    cJSON *parameters = cJSON_CreateObject();
    cJSON_AddItemToObject(parameters, "edit", cJSON_Duplicate(edit, true));
    ask(session, "workspace/applyEdit", parameters);
    respond(message, NULL);
}

static const struct {
    const char *name;
    bool is_request;
    void (*handle)(Session *session, const cJSON *message);
} METHODS[] = {
    {"initialize", true, initialize},
    {"shutdown", true, shut_down},
    {"textDocument/hover", true, hover},
    {"textDocument/codeAction", true, offer_actions},
    {"workspace/executeCommand", true, execute_command},
    {"initialized", false, initialized},
    {"$/cancelRequest", false, cancel},
    {"textDocument/didOpen", false, did_open},
    {"textDocument/didChange", false, did_change},
    {"textDocument/didSave", false, did_save},
    {"textDocument/didClose", false, did_close},
    {"workspace/didChangeWatchedFiles", false, did_change_files},
};

// Returns the error for a request that must not come now, or null.
static cJSON *refuse(const Session *session, const cJSON *id, const char *method)
{
    bool initializes = text_equal(method, "initialize");
    if (!session->is_initialized && !initializes)
        return protocol_error(id, ERROR_NOT_INITIALIZED, "'initialize' must come first");
    if (session->is_shut_down || (session->is_initialized && initializes))
        return protocol_error(id, ERROR_INVALID_REQUEST,
                              initializes ? "the server has been initialized"
                                          : "the server has been shut down");
    return NULL;
}

static cJSON *dispatch(Session *session, const cJSON *message, const cJSON *id, const char *method)
{
    cJSON *refusal = refuse(session, id, method);
    for (size_t row = 0; !refusal && row < COUNT_OF(METHODS); row++) {
        if (text_equal(method, METHODS[row].name) && METHODS[row].is_request == (id != NULL)) {
            METHODS[row].handle(session, message);
            return NULL;
        }
    }
    return refusal ? refusal : protocol_error(id, ERROR_UNKNOWN_METHOD, "unknown method");
}

// A notification gets no answer, not even an error.
void session_handle(Session *session, const cJSON *message)
{
    const cJSON *id = protocol_get(message, "id");
    const char *method = protocol_text(message, "method");
    session->has_exited = text_equal(method, "exit");
    if (!*method && !protocol_get(message, "result") && !protocol_get(message, "error")) {
        framing_send(
            message ? protocol_error(id, ERROR_INVALID_REQUEST, "a message needs a method")
                    : protocol_error(NULL, ERROR_PARSE, "not JSON, or nested more than 1,000 levels deep"));
        return;
    }
    cJSON *error = *method ? dispatch(session, message, id, method) : NULL;
    if (error && id)
        framing_send(error);
    else
        cJSON_Delete(error);
}
