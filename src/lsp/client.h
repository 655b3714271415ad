// What the editor has said that it can do, and what the server offers it in return.
#ifndef PTRLINT_LSP_CLIENT_H
#define PTRLINT_LSP_CLIENT_H

#include "lsp/protocol.h"

// Its one argument is an edit, which the server asks the editor to apply.
#define CLIENT_EDIT_COMMAND "ptrlint.applyEdit"

typedef enum { ACTIONS_NONE, ACTIONS_AS_COMMANDS, ACTIONS_WITH_EDITS } ActionForm;

// A zeroed one has only what the protocol asks of every client.
typedef struct {
    ActionForm actions;
    bool knows_preferred_actions;
    bool takes_versioned_edits;
    bool shows_related_information;
    bool prefers_markdown; // in a hover
    bool watches_files;
} Client;

Client client_read(const cJSON *capabilities);

// Returns the server's capabilities.
cJSON *client_offer(const Client *client);

// Returns the registration for changes to the files that say how a project is analysed.
cJSON *client_watchers(void);

#endif
