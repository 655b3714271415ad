#include "lsp/framing.h"

#include "support/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { LONGEST_HEADER = 8 << 10, LONGEST_BODY = 128 << 20 };

// What has been taken is dropped, so that a long session does not grow.
static void compact(Inbox *inbox)
{
    Inbox rest = {0};
    text_append_bytes(&rest.arena, &rest.bytes, inbox->bytes.items + inbox->taken,
                      inbox->bytes.count - inbox->taken);
    arena_free(&inbox->arena);
    *inbox = rest;
}

bool framing_fill(Inbox *inbox, int descriptor)
{
    if (inbox->taken)
        compact(inbox);
    char bytes[1 << 16];
    ssize_t count = read(descriptor, bytes, sizeof bytes);
    if (count > 0)
        text_append_bytes(&inbox->arena, &inbox->bytes, bytes, (size_t)count);
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}

// Returns the size of the header, or 0 while it is not whole.
static size_t read_header(Inbox *inbox, unsigned long *length)
{
    static const char name[] = "Content-Length:";
    const char *start = text_string(&inbox->bytes) + inbox->taken;
    size_t available = inbox->bytes.count - inbox->taken;
    const char *end = start + (available < LONGEST_HEADER ? available : LONGEST_HEADER);
    for (const char *line = start, *next = NULL; (next = memchr(line, '\n', (size_t)(end - line)));
         line = next + 1) {
        if (strncasecmp(line, name, strlen(name)) == 0)
            *length = strtoul(line + strlen(name), NULL, 10);
        else if (next == line + (*line == '\r'))
            return (size_t)(next + 1 - start);
    }
    if (available >= LONGEST_HEADER)
        inbox->error = "a message's header is longer than the limit of 8 KB";
    return 0;
}

enum { ESCAPE_SIZE = sizeof "\\u0000" - 1, HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00 };

// Returns the UTF-16 code unit that a text starts with an escape for, or NONE.
static uint32_t escaped_unit(const char *text, size_t size)
{
    char digits[5] = "";
    if (size < ESCAPE_SIZE || text[0] != '\\' || text[1] != 'u')
        return NONE;
    memcpy(digits, text + 2, 4);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? (uint32_t)strtoul(digits, NULL, 16) : NONE;
}

static uint32_t surrogate_kind(uint32_t unit)
{
    return unit & ~0x3ffU;
}

// cJSON ends a string at a NUL, and rejects half of a surrogate pair. Each gets a stand-in of the same width:
// a space, which is what Clang takes a NUL for, and the replacement character.
static void replace_unreadable(char *json, size_t size)
{
    static const char space[4] = {'0', '0', '2', '0'};
    static const char replacement[4] = {'f', 'f', 'f', 'd'};
    for (size_t at = 0; at < size; at++) {
        uint32_t unit = escaped_unit(json + at, size - at);
        uint32_t kind = surrogate_kind(unit);
        if (kind == HIGH_SURROGATE &&
            surrogate_kind(escaped_unit(json + at + ESCAPE_SIZE, size - at - ESCAPE_SIZE)) == LOW_SURROGATE)
            at += ESCAPE_SIZE;
        else if (!unit || kind == HIGH_SURROGATE || kind == LOW_SURROGATE)
            memcpy(json + at + 2, unit ? replacement : space, sizeof space);
        else if (!json[at])
            json[at] = ' ';
        at += json[at] == '\\';
    }
}

bool framing_take(Inbox *inbox, cJSON **message)
{
    unsigned long length = 0;
    size_t header = inbox->error ? 0 : read_header(inbox, &length);
    if (header && (!length || length > LONGEST_BODY))
        inbox->error =
            length ? "a message is longer than the limit of 128 MB" : "a message has no Content-Length";
    if (!header || inbox->error || header + length > inbox->bytes.count - inbox->taken)
        return false;
    replace_unreadable(inbox->bytes.items + inbox->taken + header, length);
    *message = cJSON_ParseWithLength(inbox->bytes.items + inbox->taken + header, length);
    inbox->taken += (uint32_t)(header + length);
    return true;
}

bool framing_send(cJSON *message)
{
    Arena arena = {0};
    const char *body = json_text(&arena, message);
    const char *framed = text_format(&arena, "Content-Length: %zu\r\n\r\n%s", strlen(body), body);
    bool is_sent = file_write(STDOUT_FILENO, framed, strlen(framed));
    arena_free(&arena);
    return is_sent;
}
