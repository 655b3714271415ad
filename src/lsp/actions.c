// Offers the fix of each finding on some lines, and a comment that suppresses it.
#include "driver/fixes.h"
#include "lsp/framing.h"
#include "lsp/task.h"
#include "report/suppressions.h"
#include "support/lexer.h"

#include <string.h>

typedef struct {
    const Task *task;
    SourceTexts texts;
    cJSON *actions;
} Offer;

// Returns the list for a file's edits. With a version, the editor can refuse them once the text has changed.
static cJSON *add_file(const Task *task, cJSON *changes, const char *path)
{
    const char *uri = buffers_uri(task->arena, task->buffers, path);
    if (!task->client.takes_versioned_edits)
        return cJSON_AddArrayToObject(changes, uri);
    cJSON *change = json_append_object(changes);
    cJSON *document = cJSON_AddObjectToObject(change, "textDocument");
    uint32_t version = buffers_version(task->buffers, path);
    cJSON_AddStringToObject(document, "uri", uri);
    cJSON_AddItemToObject(document, "version",
                          version == NONE ? cJSON_CreateNull() : cJSON_CreateNumber(version));
    return cJSON_AddArrayToObject(change, "edits");
}

static cJSON *workspace_edit(Offer *offer, const Edits *edits)
{
    cJSON *object = cJSON_CreateObject();
    cJSON *changes = offer->task->client.takes_versioned_edits
                         ? cJSON_AddArrayToObject(object, "documentChanges")
                         : cJSON_AddObjectToObject(object, "changes");
    cJSON *list = NULL;
    vector_each (const Edit, edit, edits) {
        if (edit == edits->items || !text_equal(edit[-1].path, edit->path))
            list = add_file(offer->task, changes, edit->path);
        cJSON *change = json_append_object(list);
        cJSON_AddItemToObject(change, "range",
                              protocol_range(&offer->texts, source_text_locate(&offer->texts, edit->path,
                                                                               edit->start, edit->end)));
        cJSON_AddStringToObject(change, "newText", edit->text);
    }
    return object;
}

static cJSON *add_action(Offer *offer, const Finding *finding, const char *title, const Edits *edits)
{
    cJSON *action = json_append_object(offer->actions);
    cJSON_AddStringToObject(action, "title", title);
    if (offer->task->client.actions == ACTIONS_AS_COMMANDS) {
        cJSON_AddStringToObject(action, "command", CLIENT_EDIT_COMMAND);
        cJSON_AddItemToArray(cJSON_AddArrayToObject(action, "arguments"), workspace_edit(offer, edits));
        return action;
    }
    cJSON_AddStringToObject(action, "kind", "quickfix");
    cJSON_AddItemToArray(cJSON_AddArrayToObject(action, "diagnostics"),
                         task_diagnostic(offer->task, &offer->texts, finding));
    cJSON_AddItemToObject(action, "edit", workspace_edit(offer, edits));
    return action;
}

static void offer_fix(Offer *offer, const DriverRequest *request, const DriverResult *result,
                      Finding *finding)
{
    if (!remedy_is_possible(&finding->remedy))
        return;
    Trial trial = fixes_plan(offer->task->arena, request, result, (Fixes){&finding, 1, 1}, false);
    fixes_try(request, result, &trial);
    if (finding->remedy.obstacle)
        return;
    cJSON *action = add_action(offer, finding, remedy_title(&finding->remedy), &trial.edits);
    if (offer->task->client.knows_preferred_actions)
        cJSON_AddTrueToObject(action, "isPreferred");
}

static bool continues_something(Arena *arena, const Text *contents, uint32_t offset)
{
    Tokens code = {0};
    Tokens comments = {0};
    lexer_split(arena, contents, &code, &comments);
    vector_each (const Token, comment, &comments)
        if (comment->start < offset && offset < comment->end)
            return true;
    const char *before = text_copy(arena, contents->items, offset);
    return text_ends_with(before, "\\\n") || text_ends_with(before, "\\\r\n");
}

// It gets a line of its own, with the indentation of the finding's. A block comment suits C89 too.
static void offer_suppression(Offer *offer, const Finding *finding)
{
    Arena *arena = offer->task->arena;
    SourceLine line = source_text_line(&offer->texts, finding->location.path, finding->location.line);
    if (!line.bytes || finding->rule == checks_suppression_rule())
        return;
    const Text *contents = &source_text_file(&offer->texts, finding->location.path)->contents;
    const char *code = line.bytes + line.start;
    bool uses_slashes = strstr(contents->items, "// ") || !strstr(contents->items, "/*");
    const char *comment =
        text_format(arena, "%.*s%s " SUPPRESSION_LEAD "[%s]%s%s", (int)strspn(code, " \t"), code,
                    uses_slashes ? "//" : "/*", finding->rule->name, uses_slashes ? "" : " */",
                    strstr(contents->items, "\r\n") ? "\r\n" : "\n");
    uint32_t offset = (uint32_t)(code - contents->items);
    if (continues_something(arena, contents, offset))
        return;
    Edit edit = {finding->location.path, offset, offset, .text = comment};
    add_action(offer, finding, text_format(arena, "Suppress %s here", finding->rule->name),
               &(Edits){&edit, 1, 1});
}

void task_offer_actions(const Task *task)
{
    Offer offer = {task, task_texts(task), cJSON_CreateArray()};
    DriverRequest request = task_request(task, task->buffer);
    request.needs_units = true;
    uint32_t first = protocol_number(task->request, "params.range.start.line") + 1;
    uint32_t last = protocol_number(task->request, "params.range.end.line") + 1;
    DriverResult result;
    const char *error = NULL;
    driver_run(task->arena, &request, &result, &error);
    vector_each (Finding, finding, &result.findings.list) {
        Location at = finding->location;
        if (!text_equal(at.path, task->buffer->path) || at.line > last ||
            (at.line < first && at.end_line < first))
            continue;
        offer_fix(&offer, &request, &result, finding);
        offer_suppression(&offer, finding);
    }
    framing_send(protocol_response(protocol_get(task->request, "id"), offer.actions));
}
