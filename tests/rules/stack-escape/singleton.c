// A callee that asks for a singleton again gets the same one.
#include <stdio.h>
#include <stdlib.h>

struct settings {
    const char *title;
};

static struct settings *shared_settings(void)
{
    static struct settings *settings;
    if (!settings && !(settings = calloc(1, sizeof *settings)))
        abort();
    return settings;
}

void show_title(void)
{
    if (shared_settings()->title)
        puts(shared_settings()->title);
}

void show_once(void)
{
    char title[16] = "once";
    shared_settings()->title = title; // expect: stack-escape
    show_title();
}

void show_and_clear(void)
{
    char title[16] = "once";
    shared_settings()->title = title;
    show_title();
    shared_settings()->title = NULL;
}
