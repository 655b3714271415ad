#include "lsp/client.h"

#include "project/config.h"

static bool declares(const cJSON *capabilities, const char *path)
{
    return cJSON_IsTrue(protocol_get(capabilities, path));
}

// The formats are in the order of the editor's preference.
static bool prefers_markdown(const cJSON *formats)
{
    const char *first = cJSON_GetStringValue(cJSON_GetArrayItem(formats, 0));
    return first && text_equal(first, "markdown");
}

Client client_read(const cJSON *capabilities)
{
    const cJSON *document = protocol_get(capabilities, "textDocument");
    const cJSON *workspace = protocol_get(capabilities, "workspace");
    bool takes_literals = cJSON_IsObject(protocol_get(document, "codeAction.codeActionLiteralSupport"));
    return (Client){
        .actions = takes_literals                     ? ACTIONS_WITH_EDITS
                   : declares(workspace, "applyEdit") ? ACTIONS_AS_COMMANDS
                                                      : ACTIONS_NONE,
        .knows_preferred_actions = takes_literals && declares(document, "codeAction.isPreferredSupport"),
        .takes_versioned_edits = declares(workspace, "workspaceEdit.documentChanges"),
        .shows_related_information = declares(document, "publishDiagnostics.relatedInformation"),
        .prefers_markdown = prefers_markdown(protocol_get(document, "hover.contentFormat")),
        .watches_files = declares(workspace, "didChangeWatchedFiles.dynamicRegistration"),
    };
}

cJSON *client_offer(const Client *client)
{
    cJSON *offer = cJSON_Parse("{\"positionEncoding\":\"utf-16\",\"hoverProvider\":true,"
                               "\"textDocumentSync\":{\"openClose\":true,\"change\":1,\"save\":true}}");
    switch (client->actions) {
    case ACTIONS_NONE:
        break;
    case ACTIONS_AS_COMMANDS:
        cJSON_AddTrueToObject(offer, "codeActionProvider");
        cJSON_AddItemToObject(offer, "executeCommandProvider",
                              cJSON_Parse("{\"commands\":[\"" CLIENT_EDIT_COMMAND "\"]}"));
        break;
    case ACTIONS_WITH_EDITS:
        cJSON_AddItemToObject(offer, "codeActionProvider",
                              cJSON_Parse("{\"codeActionKinds\":[\"quickfix\"]}"));
        break;
    }
    return offer;
}

cJSON *client_watchers(void)
{
    return cJSON_Parse(
        "{\"registrations\":[{\"id\":\"project\",\"method\":\"workspace/didChangeWatchedFiles\","
        "\"registerOptions\":{\"watchers\":[{\"globPattern\":"
        "\"**/{" CONFIG_NAME ",compile_commands.json,compile_flags.txt}\"}]}}]}");
}
