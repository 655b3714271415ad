// A callee that returns 0 or -1 has failed if its result is true, whatever a length below it may be.
#include <stdlib.h>
int recode(char *to, size_t *room);
static long translate(char **out, size_t size)
{
    size_t room = size;
    *out = malloc(size + 1);
    if (!*out) abort();
    if (recode(0, &room)) { free(*out); *out = NULL; return -1; }
    return size - room;
}
static int encode(char **out, size_t size) { int n = translate(out, size); return n < 0 ? -1 : 0; }
char *title(size_t size)
{
    char *text;
    if (encode(&text, size)) return NULL;
    return text;
}
