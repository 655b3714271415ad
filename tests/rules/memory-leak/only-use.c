// Text that is made for one call is that callee's, unless it is known only to read it.
#include <stdlib.h>
#include <unistd.h>

struct text { char *bytes; };
void text_format(struct text *text, int id);
void set_title(const char *title);

void text_clear(struct text *text)
{
    free(text->bytes);
}

static char *text_finish(struct text *text)
{
    char *bytes = text->bytes;
    text->bytes = NULL;
    return bytes;
}

static char *path_of(int id)
{
    struct text text = {0};
    text_format(&text, id);
    return text_finish(&text);
}

int discard(int id)
{
    return unlink(path_of(id)); // expect: memory-leak
}

void show(int id)
{
    set_title(path_of(id));
}
