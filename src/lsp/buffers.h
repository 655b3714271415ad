// The files that the editor has open, and the diagnostics that it has been sent for these and others.
#ifndef PTRLINT_LSP_BUFFERS_H
#define PTRLINT_LSP_BUFFERS_H

#include "lsp/protocol.h"

typedef struct {
    const char *uri, *path;
    bool is_open;
    bool is_dirty;        // its text has not been analysed on its own yet
    bool is_partial;      // it has, but its suggestions and cross-file findings are still to come
    bool is_fresh;        // the analysis at hand has sent diagnostics for it
    bool is_uncached;     // its project is to be compiled into the cache
    bool may_be_uncached; // that has not been done since its last edit
    uint32_t version;
    Arena arena; // of the text
    Text text;
    // Lists of diagnostics, or null: all that are shown, those found in the file alone, and those that took
    // the rest of the project.
    cJSON *shown, *own, *contextual;
} Buffer;

typedef struct {
    Arena arena;
    VECTOR(Buffer *) list;
} Buffers;

// Returns the buffer of a URI, which is closed when it is new; or null for what is not a file.
Buffer *buffers_at(Buffers *buffers, const char *uri);

// Returns the editor's own URI for a resolved path if it has one, since that may lead through a link.
const char *buffers_uri(Arena *arena, const Buffers *buffers, const char *path);

// Returns the version of the editor's text of a file, or NONE if that is not open.
uint32_t buffers_version(const Buffers *buffers, const char *path);

EditedFiles buffers_texts(Arena *arena, const Buffers *buffers);

// Also moves the diagnostics below the edit, and drops those inside it.
void buffer_set_text(Buffer *buffer, const char *text);

// Each takes over a list, and publishes it with what else still stands.
void buffer_show_own(Buffer *buffer, cJSON *diagnostics);
void buffer_show_all(Buffer *buffer, cJSON *diagnostics);
void buffer_show_failure(Buffer *buffer, cJSON *diagnostics);

// Withdraws its diagnostics.
void buffer_close(Buffer *buffer);

void buffers_free(Buffers *buffers);

#endif
