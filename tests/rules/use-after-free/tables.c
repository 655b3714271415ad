// A call through a table counts if all its functions free the argument.
#include <stdlib.h>

struct message {
    int kind;
    char *text;
};

static void drop(struct message *message)
{
    free(message);
}

static void drop_with_text(struct message *message)
{
    free(message->text);
    free(message);
}

static void note(struct message *message)
{
    message->kind = 0;
}

static void (*const disposers[])(struct message *) = {drop_with_text, drop};
static void (*const handlers[])(struct message *) = {drop, note};

int dispose(struct message *message)
{
    disposers[message->kind](message);
    return message->kind; // expect: use-after-free
}

int handle(struct message *message)
{
    handlers[message->kind](message);
    return message->kind;
}

// Only the first function would free the text.
void dispose_of_plain(int kind, char *text)
{
    struct message *message = malloc(sizeof *message);
    if (!message)
        return;
    *message = (struct message){kind, text};
    disposers[kind](message);
    free(text);
}
