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

bool framing_take(Inbox *inbox, cJSON **message)
{
    unsigned long length = 0;
    size_t header = inbox->error ? 0 : read_header(inbox, &length);
    if (header && (!length || length > LONGEST_BODY))
        inbox->error =
            length ? "a message is longer than the limit of 128 MB" : "a message has no Content-Length";
    if (!header || inbox->error || header + length > inbox->bytes.count - inbox->taken)
        return false;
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
