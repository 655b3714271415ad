// Two positive codes say whether the output has been allocated.
#include <stdlib.h>
enum { OK = 200, BAD = 999 };
struct link { int code; char *buf; long len; };
static int where(struct link *l, char **out) {
    if (l->code != 257 && l->code != 250) return BAD;
    int q = 0; char *s = l->buf + 4, *end = l->buf + l->len, *d;
    if (s >= end || *s++ != '"') return BAD;
    if (!(*out = malloc(end - s + 1))) return BAD;
    for (d = *out; s < end; s++) {
        if (!q && *s == 34) q = 1;
        else if (q && *s != 34) break;
        else if (q) *d++ = 34, q = 0;
        else *d++ = *s;
    }
    *d = 0;
    if (**out != '/') { free(*out); *out = NULL; return BAD; }
    return OK;
}
int up(struct link *);
int visit(struct link *l) {
    char *dir;
    if (where(l, &dir) != OK) return -1;
    while (dir[1]) {
        free(dir);
        if (up(l) != 250 || where(l, &dir) != OK) return -1;
    }
    free(dir);
    return 0;
}
