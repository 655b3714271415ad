// A struct that is copied whole, and a descriptor inside a stream, are not followed.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

struct message {
    char *subject, *body;
};

void shallow_copy(struct message *message)
{
    struct message copy = *message;
    free(copy.body);
    free(message->body); // missed
}

void stream_and_descriptor(const char *path)
{
    int fd = open(path, O_RDONLY);
    if (fd < 0)
        return;
    FILE *file = fdopen(fd, "r");
    if (file)
        fclose(file);
    close(fd); // missed
}
