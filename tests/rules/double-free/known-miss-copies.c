// A struct that is copied whole is not followed.
#include <stdlib.h>

struct message {
    char *subject, *body;
};

void shallow_copy(struct message *message)
{
    struct message copy = *message;
    free(copy.body);
    free(message->body); // missed
}
