// Only one row of a table takes a payload, and the callee searches for the row.
#include <stddef.h>

struct command { int code, size; };
extern const struct command commands[];
enum { PING = 1, SEEK = 2, SKIP = 3 };
void trace(const char *what);

static int reply_size(int code, const unsigned char *payload)
{
    int row = 0;
    while (commands[row].code && commands[row].code != code)
        row++;
    trace("found");
    if (commands[row].code == SEEK || commands[row].code == SKIP)
        return payload[0];
    return 0;
}

static int first_byte(int code, const unsigned char *payload) { return code == SEEK ? payload[0] : 0; }

int ping(void) { return reply_size(PING, NULL) + first_byte(PING, NULL); }

int seek(void)
{
    return first_byte(SEEK, NULL); // expect: nonnull-violation
}
