// The message that reports a null prints that null, in place of what was asked for.
#include <stdio.h>
#include <stdlib.h>

struct script { char *path; };
void find_default(struct script *);

int resolve(struct script *script, const char *given)
{
    script->path = realpath(given, NULL);
    if (!script->path) {
        fprintf(stderr, "cannot resolve %s\n", script->path); // expect: null-dereference
        return -1;
    }
    return 0;
}

void describe(const char *name)
{
    if (name)
        printf("named %s\n", name);
    else
        printf("no %s\n", name); // expect: null-dereference
}

void show_address(const char *name)
{
    if (!name)
        printf("%p\n", name);
}

void show_default(struct script *script)
{
    if (!script->path) {
        find_default(script);
        printf("using %s\n", script->path);
    }
}

void show_replacement(const char *name)
{
    if (!name) {
        name = "nobody";
        printf("%s\n", name);
    }
}

struct job {
    struct script *script;
};

void show_other(struct job *job, struct script *other)
{
    if (!job->script->path) {
        job->script = other;
        printf("using %s\n", job->script->path);
    }
}

void show_if_any(const char *name)
{
    if (!name) {
        if (name)
            printf("%s\n", name);
    }
}

void show_token(const char *start, int length)
{
    if (!start)
        printf("no token: '%.*s'\n", length, start);
}
