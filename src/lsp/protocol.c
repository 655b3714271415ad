#include "lsp/protocol.h"

#include "project/disk.h"
#include "report/unicode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static cJSON *start_message(void)
{
    cJSON *message = cJSON_CreateObject();
    cJSON_AddStringToObject(message, "jsonrpc", "2.0");
    return message;
}

static cJSON *answer(const cJSON *id, const char *kind, cJSON *value)
{
    cJSON *message = start_message();
    cJSON_AddItemToObject(message, "id", id ? cJSON_Duplicate(id, true) : cJSON_CreateNull());
    cJSON_AddItemToObject(message, kind, value ? value : cJSON_CreateNull());
    return message;
}

cJSON *protocol_response(const cJSON *id, cJSON *result)
{
    return answer(id, "result", result);
}

cJSON *protocol_error(const cJSON *id, ErrorCode code, const char *message)
{
    cJSON *error = cJSON_CreateObject();
    cJSON_AddNumberToObject(error, "code", code);
    cJSON_AddStringToObject(error, "message", message);
    return answer(id, "error", error);
}

cJSON *protocol_notification(const char *method, cJSON *parameters)
{
    cJSON *message = start_message();
    cJSON_AddStringToObject(message, "method", method);
    cJSON_AddItemToObject(message, "params", parameters);
    return message;
}

cJSON *protocol_get(const cJSON *object, const char *path)
{
    size_t size = strcspn(path, ".");
    for (cJSON *member = cJSON_IsObject(object) ? object->child : NULL; member; member = member->next)
        if (strlen(member->string) == size && memcmp(member->string, path, size) == 0)
            return path[size] ? protocol_get(member, path + size + 1) : member;
    return NULL;
}

const char *protocol_text(const cJSON *object, const char *path)
{
    const char *text = cJSON_GetStringValue(protocol_get(object, path));
    return text ? text : "";
}

uint32_t protocol_number(const cJSON *object, const char *path)
{
    const cJSON *number = protocol_get(object, path);
    return cJSON_IsNumber(number) && number->valueint > 0 ? (uint32_t)number->valueint : 0;
}

const char *protocol_path(Arena *arena, const char *uri)
{
    if (text_starts_with(uri, "file://localhost/"))
        uri += strlen("file://localhost");
    else if (text_starts_with(uri, "file:///"))
        uri += strlen("file://");
    else if (text_starts_with(uri, "file:/") && !text_starts_with(uri, "file://"))
        uri += strlen("file:");
    else
        return NULL;
    Text path = {0};
    for (; *uri; uri++) {
        char byte = *uri;
        if (byte == '%' && isxdigit((uint8_t)uri[1]) && isxdigit((uint8_t)uri[2])) {
            byte = (char)strtol((char[]){uri[1], uri[2], '\0'}, NULL, 16);
            uri += 2;
        }
        text_append_bytes(arena, &path, &byte, 1);
    }
    return disk_resolve(arena, "/", text_string(&path));
}

static void add_position(SourceTexts *texts, cJSON *range, const char *name, const char *path, uint32_t line,
                         uint32_t column)
{
    cJSON *position = cJSON_AddObjectToObject(range, name);
    cJSON_AddNumberToObject(position, "line", line ? line - 1 : 0);
    // An editor that has kept a byte order mark in its text counts it.
    bool counts_mark =
        overlay_find(&texts->edited_files, path) && column > 1 && source_text_line(texts, path, line).start;
    cJSON_AddNumberToObject(position, "character",
                            source_text_utf16_column(texts, path, line, column) - 1 + counts_mark);
}

cJSON *protocol_range(SourceTexts *texts, Location location)
{
    cJSON *range = cJSON_CreateObject();
    add_position(texts, range, "start", location.path, location.line, location.column);
    add_position(texts, range, "end", location.path, location.end_line ? location.end_line : location.line,
                 location.end_column);
    return range;
}

cJSON *protocol_diagnostic(SourceTexts *texts, Location location, Severity severity, const char *message)
{
    cJSON *diagnostic = cJSON_CreateObject();
    cJSON_AddItemToObject(diagnostic, "range", protocol_range(texts, source_text_complete(texts, location)));
    cJSON_AddNumberToObject(diagnostic, "severity", severity);
    cJSON_AddStringToObject(diagnostic, "source", "ptrlint");
    cJSON_AddStringToObject(diagnostic, "message", unicode_visible(texts->arena, message, ""));
    return diagnostic;
}
