#define _GNU_SOURCE
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct blob {
    char *data;
    size_t size;
};

int goto_ladder(size_t size)
{
    int status = -1;
    char *a = malloc(size);
    if (!a)
        goto out;
    char *b = malloc(size);
    if (!b)
        goto free_a;
    if (!fgets(a, size, stdin))
        goto free_b;
    strcpy(b, a);
    status = 0;
free_b:
    free(b);
free_a:
    free(a);
out:
    return status;
}

char *result_or_nothing(void)
{
    char *result = NULL, *line = malloc(80);
    if (!line || !fgets(line, 80, stdin))
        goto out;
    result = line;
    line = NULL;
out:
    free(line);
    return result;
}

int by_status(char **out)
{
    char *line = malloc(80);
    int status = !line ? -1 : fgets(line, 80, stdin) ? 0 : -2;
    if (status == 0)
        *out = line;
    if (status != 0)
        free(line);
    return status;
}

void owned_by_flag(char *given)
{
    bool owned = !given;
    char *name = owned ? strdup("default") : given;
    if (name)
        puts(name);
    if (owned)
        free(name);
}

void to_free(const char *given)
{
    char *copy = NULL;
    if (strchr(given, ' '))
        given = copy = strndup(given, 4);
    if (given)
        puts(given);
    free(copy);
}

void small_buffer(size_t size)
{
    char small[64];
    char *buffer = size <= sizeof small ? small : malloc(size);
    if (!buffer)
        return;
    memset(buffer, 0, size);
    if (buffer != small)
        free(buffer);
}

void small_buffer_by_size(size_t size)
{
    char small[64], *buffer = small;
    if (size > sizeof small)
        buffer = malloc(size);
    if (buffer)
        memset(buffer, 0, size);
    if (size > sizeof small)
        free(buffer);
}

char *slurp(FILE *file)
{
    size_t size = 0;
    char *data = NULL;
    for (;;) {
        char *grown = realloc(data, size + 513);
        if (!grown) {
            free(data);
            return NULL;
        }
        data = grown;
        size_t got = fread(data + size, 1, 512, file);
        size += got;
        if (got < 512)
            break;
    }
    data[size] = 0;
    return data;
}

char *shrunk(void)
{
    char *line = calloc(1, 512);
    if (!line)
        return NULL;
    char *smaller = realloc(line, 16);
    return smaller ? smaller : line;
}

struct blob returned_by_value(size_t size)
{
    return (struct blob){malloc(size), size};
}

void copied_out(struct blob *out)
{
    struct blob blob = {malloc(8), 8};
    *out = blob;
}

void copied_by_memcpy(void *slot)
{
    char *name = strdup("x");
    memcpy(slot, &name, sizeof name);
}

const char *cached(void)
{
    static char *home;
    if (!home)
        home = strdup("/home");
    return home;
}

void held_at_exit(void)
{
    char *message = strdup("fatal");
    if (message)
        puts(message);
    exit(1);
}

static void free_text(char **text)
{
    free(*text);
}

int with_cleanup(const char *source)
{
    __attribute__((cleanup(free_text))) char *text = strdup(source);
    if (!text || !*text)
        return 0;
    return puts(text);
}

char *stolen_from_cleanup(void)
{
    __attribute__((cleanup(free_text))) char *text = strdup("x");
    char *result = text;
    text = NULL;
    return result;
}

uintptr_t tagged(void)
{
    long *box = malloc(sizeof *box);
    return box ? (uintptr_t)box | 1 : 0;
}

void *with_header(size_t size)
{
    size_t *header = malloc(sizeof *header + size);
    if (!header)
        return NULL;
    *header = size;
    return header + 1;
}

void *aligned_by_hand(size_t size)
{
    char *raw = malloc(size + 72);
    if (!raw)
        return NULL;
    void **start = (void **)(((uintptr_t)raw + 71) & ~(uintptr_t)63);
    start[-1] = raw;
    return start;
}

char *returned_by_strcpy(const char *source)
{
    char *copy = malloc(strlen(source) + 1);
    return copy ? strcpy(copy, source) : NULL;
}

void environment(void)
{
    char *setting = strdup("LANG=C");
    if (setting && putenv(setting))
        free(setting);
}

void stream_buffer(void)
{
    setvbuf(stdout, malloc(4096), _IOFBF, 4096);
}

void all_lines(FILE *file)
{
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, file) > 0)
        puts(line);
    free(line);
}

int formatted(int id)
{
    char *name;
    if (asprintf(&name, "%d", id) < 0)
        return -1;
    puts(name);
    free(name);
    return 0;
}

int **matrix(int size)
{
    int **rows = malloc(size * sizeof *rows);
    if (!rows)
        return NULL;
    for (int i = 0; i < size; i++) {
        rows[i] = calloc(size, sizeof **rows);
        if (!rows[i]) {
            while (i--)
                free(rows[i]);
            free(rows);
            return NULL;
        }
    }
    return rows;
}

void local_array(void)
{
    char *parts[3];
    for (int i = 0; i < 3; i++)
        parts[i] = malloc(8);
    for (int i = 0; i < 3; i++)
        free(parts[i]);
}

void tokens(const char *source)
{
    char *copy = strdup(source), *rest = copy, *word;
    while ((word = strsep(&rest, ",")))
        puts(word);
    free(copy);
}

static void *worker(void *argument)
{
    free(argument);
    return NULL;
}

int handed_to_thread(pthread_t *thread)
{
    int *id = malloc(sizeof *id);
    if (!id)
        return -1;
    if (pthread_create(thread, NULL, worker, id)) {
        free(id);
        return -1;
    }
    return 0;
}

void thread_local_storage(pthread_key_t key)
{
    void *state = calloc(1, 64);
    if (pthread_setspecific(key, state))
        free(state);
}

void on_event(void (*callback)(void *), void *context);

void callback_context(void)
{
    on_event(free, malloc(8));
}

void given_to_callback(void (*consume)(char *))
{
    consume(strdup("x"));
}

__attribute__((ownership_holds(malloc, 1))) void keep(void *);

void declared_holder(void)
{
    char *block = malloc(8);
    if (!block)
        return;
    keep(block);
    block[0] = 0;
}

int main(int argc, char **argv)
{
    char *name = strdup(argv[0]);
    if (!name || argc > 1)
        return 1;
    puts(name);
    return 0;
}
