// No case in the sample of a destructor may fit a new object, but all of them free it.
#include <stdlib.h>

struct header { struct header *next; char *name; };
struct reply { struct header *headers; char *body, *reason, *version; int owns_body, size, code; };

static void text_free(char *text)
{
    if (text)
        free(text);
}

static void reply_reset(struct reply *reply)
{
    for (struct header *header; (header = reply->headers);) {
        reply->headers = header->next;
        text_free(header->name);
        free(header);
    }
    if (reply->owns_body && reply->size)
        free(reply->body);
    text_free(reply->reason);
    text_free(reply->version);
    reply->body = reply->reason = reply->version = NULL;
    reply->owns_body = reply->size = 0;
}

static void reply_free(struct reply *reply)
{
    if (reply) {
        reply_reset(reply);
        free(reply);
    }
}

int code_of_new(void)
{
    struct reply *reply = calloc(1, sizeof *reply);
    if (!reply)
        return 0;
    reply_free(reply);
    return reply->code; // expect: use-after-free
}
