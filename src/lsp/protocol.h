// The protocol's objects: messages, URIs, ranges and diagnostics.
#ifndef PTRLINT_LSP_PROTOCOL_H
#define PTRLINT_LSP_PROTOCOL_H

#include "report/finding.h"
#include "report/source_text.h"
#include "support/json.h"

typedef enum {
    ERROR_PARSE = -32700,
    ERROR_INVALID_REQUEST = -32600,
    ERROR_UNKNOWN_METHOD = -32601,
    ERROR_INVALID_PARAMETERS = -32602,
    ERROR_INTERNAL = -32603,
    ERROR_NOT_INITIALIZED = -32002,
    ERROR_CANCELLED = -32800,
    ERROR_CONTENT_MODIFIED = -32801,
} ErrorCode;

typedef enum { SEVERITY_ERROR = 1, SEVERITY_WARNING, SEVERITY_INFORMATION, SEVERITY_HINT } Severity;

// Each takes over the result or the parameters. A null result or id is JSON's null.
cJSON *protocol_response(const cJSON *id, cJSON *result);
cJSON *protocol_error(const cJSON *id, ErrorCode code, const char *message);
cJSON *protocol_notification(const char *method, cJSON *parameters);

// Return the member at a path such as "range.start.line": or null, "" and 0.
cJSON *protocol_get(const cJSON *object, const char *path);
const char *protocol_text(const cJSON *object, const char *path);
uint32_t protocol_number(const cJSON *object, const char *path);

// Returns the resolved path of a file: URI, or null for any other.
const char *protocol_path(Arena *arena, const char *uri);

// Takes a location with both its ends, or with only a line.
cJSON *protocol_range(SourceTexts *texts, Location location);

cJSON *protocol_diagnostic(SourceTexts *texts, Location location, Severity severity, const char *message);

#endif
