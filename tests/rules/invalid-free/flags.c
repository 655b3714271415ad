// Correct code in which a member says who owns a pointer.
#include <stdio.h>

struct source {
    FILE *file;
};

void parse(FILE *file, struct source *source);

void load(struct source *source, const char *path, const char *command)
{
    FILE *stream = command ? popen(command, "r") : (source->file = fopen(path, "r"));
    if (!stream)
        return;
    parse(NULL, source);
    if (!source->file)
        pclose(stream);
}
