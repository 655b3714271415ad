#include <stdlib.h>
#include <string.h>

struct secrets { void *context; const char *certificate; };
struct settings { struct secrets *secrets; } *settings;
void *context_new(void);
int context_load(void *context, const char *certificate);

// The library could change the member, but the function is written as if it did not.
int prepare(void)
{
    struct secrets *secrets;
    if (!settings->secrets) {
        secrets = calloc(1, sizeof *secrets);
        if (!secrets)
            exit(1);
    } else {
        secrets = settings->secrets;
    }
    if (!(secrets->context = context_new())) {
        if (!settings->secrets)
            free(secrets);
        return 0;
    }
    if (settings->secrets == NULL) {
        settings->secrets = secrets;
        return 1;
    }
    return context_load(secrets->context, settings->secrets->certificate) ? 1 : 0;
}

int next_section(void);
struct package { char *names, *rules; };

// A bit says that a section has been seen.
int read_sections(struct package *package, int count)
{
    unsigned seen = 0;
    for (int index = 0; index < count; index++) {
        int section = next_section();
        if (section == 1) {
            if (seen & 1)
                return -1;
            package->names = malloc(8);
            seen |= 1;
        } else if (section == 2) {
            seen |= 2;
        } else if (section == 3) {
            seen |= 4;
        } else if (section > 3) {
            package->rules = malloc(8); // expect: memory-leak
        }
    }
    return seen & 6;
}

// The counter has each value once.
char *column(char *line, int wanted)
{
    char *found = NULL;
    int index = 0;
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " "), index++)
        if (index == wanted)
            found = strdup(word);
    return found;
}

// These tests may well come out differently the second time.
struct stream { int position, length, error; };
static void pump(struct stream *stream) { stream->error = next_section(); }
long read(int descriptor, void *bytes, size_t count);

int after_store(struct stream *stream, int size)
{
    if (stream->length < stream->position)
        return -1;
    char *buffer = size ? malloc(size) : NULL; // expect: memory-leak
    stream->position += size;
    if (stream->length < stream->position)
        return -1;
    free(buffer);
    return 0;
}

int after_callee(struct stream *stream, int size)
{
    if (stream->error)
        return -1;
    char *buffer = size ? malloc(size) : NULL; // expect: memory-leak
    pump(stream);
    if (stream->error)
        return -1;
    free(buffer);
    return 0;
}

int after_input(int descriptor, char *header, int size)
{
    if (read(descriptor, header, 4) != 4)
        return -1;
    char *buffer = size ? malloc(size) : NULL; // expect: memory-leak
    if (read(descriptor, header, 4) != 4)
        return -1;
    free(buffer);
    return 0;
}

// These arms do run again.
void keep_even(char **words, int count, char **kept)
{
    for (int index = 0; index < count; index++)
        if ((index & 1) == 0)
            *kept = strdup(words[index]); // expect: memory-leak
}

void keep_until_error(char **words, char **kept)
{
    for (int error = 0; *words; words++) {
        if (!error)
            *kept = strdup(*words); // expect: memory-leak
        error = next_section();
    }
}
