// Correct code in which the way round a free is closed by something that the path does not show.
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct options {
    int level, kind;
    void *first, *second;
};

void run(struct options *options);

void optional_copy(struct options *options, const char *text)
{
    char *copy = NULL;
    if (options->level > 2)
        copy = strdup(text);
    run(options);
    if (options->kind)
        free(copy);
}

void by_kind(struct options *options)
{
    void *block = malloc(8);
    if (options->kind == 1)
        options->first = block;
    else if (options->kind == 2)
        options->second = block;
}

static void make(char **result)
{
    char *made = strdup("made");
    if (result)
        *result = made;
}

char *always_asked(void)
{
    char *made;
    make(&made);
    return made;
}

int count_entries(void);

static int read_entries(char **entries)
{
    int count = count_entries();
    if (count < 1 || !(*entries = calloc((size_t)count, 1)))
        return 0;
    return count_entries();
}

int has_entries(void)
{
    char *entries;
    if (!read_entries(&entries))
        return 0;
    free(entries);
    return 1;
}

void detach(void)
{
    close(0);
    open("/dev/null", O_RDONLY);
}

struct session {
    char *name;
};

void session_name(struct session *session, const char *name)
{
    session->name = strdup(name);
}

struct session *session_start(struct session *session)
{
    if (count_entries() < 0) {
        free(session);
        return NULL;
    }
    return session;
}

struct set {
    void *items[8];
    int count;
};

static int set_add(struct set *set, void *item)
{
    if (!set || set->count == 8)
        abort();
    for (int index = 0; index < set->count; index++)
        if (set->items[index] == item)
            return 1;
    set->items[set->count++] = item;
    return 0;
}

int add_fresh(struct set *set)
{
    return set_add(set, malloc(1)) ? -1 : 0;
}
