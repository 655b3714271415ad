#include <string.h>

static void fill(char **name) { extern char *latest; *name = latest; }

size_t stepped(char *text) {
    char *name = NULL;
    char *next = strchr(text, '(');
    if (next) {
        next++;
        name = text;
    }
    return next ? strlen(name) : 0;
}

size_t searched(size_t size) {
    char *name = NULL;
    fill(&name);
    return memchr(name, 0, size) ? 0 : strlen(name);
}
