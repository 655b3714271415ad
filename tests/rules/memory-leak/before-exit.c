#include <stdlib.h>
#include <string.h>

int verify(const char *text __attribute__((noescape)));
void serve(void);

static int read_options(const char *text)
{
    char *copy = strdup(text);
    if (verify(copy) < 0)
        return -1;
    free(copy);
    return 0;
}

static int set_up(const char *text)
{
    int status = read_options(text);
    if (status != 0)
        goto out;
    serve();
out:
    return status;
}

void start(const char *text)
{
    if (set_up(text) < 0)
        exit(1);
    serve();
}

// One of its callers goes on.
static int read_limits(const char *text)
{
    char *copy = strdup(text); // expect: memory-leak
    if (verify(copy) < 0)
        return -1;
    free(copy);
    return 0;
}

void limit(const char *text)
{
    if (read_limits(text))
        exit(1);
}

void reload(const char *text)
{
    if (read_limits(text))
        serve();
}

// Its caller exits on the other result.
static int read_name(const char *text)
{
    char *copy = strdup(text); // expect: memory-leak
    if (verify(copy) == 0)
        return 0;
    free(copy);
    return -1;
}

void name(const char *text)
{
    if (read_name(text) < 0)
        exit(1);
}

// A return that is compiled out does not make a function return.
static void quit(void)
{
#ifdef EMBEDDED
    return;
#endif
    exit(1);
}

int measure(const char *text)
{
    char *copy = strdup(text);
    if (verify(copy) < 0) {
        quit();
        return -1;
    }
    free(copy);
    return 0;
}

// All the callers of a static function are in view, so they need not test its result.
static int run_job(const char *text)
{
    char *copy = strdup(text);
    if (verify(copy) < 0)
        return 1;
    free(copy);
    return 0;
}

void become_job(const char *text)
{
    _Exit(run_job(text));
}
