// The protocol's envelope: a header with the length, a blank line, and JSON.
#ifndef PTRLINT_LSP_FRAMING_H
#define PTRLINT_LSP_FRAMING_H

#include "support/json.h"

// Bytes that have arrived. A zeroed one is empty.
typedef struct {
    Arena arena;
    Text bytes;
    uint32_t taken;
    const char *error; // once it is set, the stream cannot be followed any further
} Inbox;

// Reads once, and returns false at the end of the stream.
bool framing_fill(Inbox *inbox, int descriptor);

// Returns whether a whole message had arrived. It is the caller's, and null if it was no JSON.
bool framing_take(Inbox *inbox, cJSON **message);

// Writes a message to stdout, and deletes it. Returns false when nobody reads any more.
bool framing_send(cJSON *message);

#endif
