// A member that is filled only while it is null is not overwritten, even if to fill it may fail.
#include <stdlib.h>
#include <string.h>
struct label { char *text; size_t size; };
int convert(void);
static char *decode(void)
{
    char *made = calloc(9, 1);
    if (!made) abort();
    if (convert()) { free(made); return NULL; }
    return made;
}
static void fill(struct label *l)
{
    if (l->text) return;
    if ((l->text = decode())) l->size = strlen(l->text);
}
int width(struct label *l) { fill(l); fill(l); return l->size; }
int draw(const char *s)
{
    struct label *l = calloc(1, sizeof *l);
    if (!l || !(l->text = strdup(s))) abort();
    int w = width(l);
    free(l->text);
    free(l);
    return w;
}
