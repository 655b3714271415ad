// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct note {
    char *title;
};

static void note_start(struct note *note)
{
    note->title = strdup("untitled");
}

static void note_rename(struct note *note, const char *title)
{
    note->title = strdup(title);
}

void by_setter(const char *title)
{
    struct note note;
    note_start(&note); // expect: memory-leak
    note_rename(&note, title);
    free(note.title);
}

char *by_library(char **words, int count)
{
    char *all = NULL;
    for (int index = 0; index < count; index++) {
        char *longer;
        if (asprintf(&longer, "%s %s", all ? all : "", words[index]) < 0) // expect: memory-leak
            abort();
        all = longer;
    }
    return all;
}

static char *render(void)
{
    char *text = malloc(80);
    if (!text)
        abort();
    if (fgets(text, 80, stdin))
        return text;
    free(text);
    return NULL;
}

static void fill_title_on_first_use(struct note *note)
{
    if (!note->title)
        note->title = render();
}

static void prepare(struct note *note)
{
    fill_title_on_first_use(note);
}

void title_is_full_already(void)
{
    struct note note = {strdup("given")};
    if (note.title)
        prepare(&note);
    free(note.title);
}

void title_is_filled(void)
{
    struct note note = {NULL};
    prepare(&note); // expect: memory-leak
}
