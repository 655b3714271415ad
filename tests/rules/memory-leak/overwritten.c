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
