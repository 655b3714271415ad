// Correct code in which flags and counts say what has been freed.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct answer {
    int has_name, has_addresses;
    union {
        char *name;
        int *addresses;
    };
};

void clear_union(struct answer *answer)
{
    if (answer->has_name)
        free(answer->name);
    if (answer->has_addresses)
        free(answer->addresses);
}

void close_all(int last, int kept)
{
    for (last--; last > 2; last--)
        if (last != kept)
            close(last);
}

struct file {
    char *name;
};

void drop_missing(struct file *files, int count)
{
    for (int index = 0; index < count; index++) {
        if (access(files[index].name, F_OK) == 0)
            continue;
        free(files[index].name);
        memmove(&files[index], &files[index + 1], (size_t)(--count - index) * sizeof *files);
        index--;
    }
}

struct writer {
    int is_held;
    char *held;
    size_t length;
};

static void put(struct writer *writer, const char *text, size_t length)
{
    if (writer->is_held) {
        char *grown = realloc(writer->held, writer->length + length);
        if (!grown)
            abort();
        writer->held = grown;
        writer->held[writer->length] = text[0];
    } else if (write(1, text, length) < 0) {
        abort();
    }
}

void release(struct writer *writer)
{
    if (!writer->is_held)
        put(writer, writer->held, writer->length);
}

static char *scratch;

static const char *spell(size_t length)
{
    static size_t size;
    if (length > size) {
        free(scratch);
        scratch = calloc(size = length, 1);
    }
    return scratch;
}

int spell_two(void)
{
    const char *first = spell(80);
    return spell(8) == first && first && first[0];
}
