#include <stdlib.h>
#include <string.h>
struct node { struct node *next; };
void *last;

char *wraps(size_t n) { return malloc(n); } // expect: missing-malloc
char *clears(size_t n) { char *p = wraps(n); if (p) memset(p, 0, n); return p; } // expect: missing-malloc

void *keeps(size_t n) { return last = malloc(n); }
void *grows(void *p, size_t n) { return realloc(p, n); }
struct node *links(struct node *next) { struct node *node = malloc(sizeof *node); node->next = next; return node; }
void *only_null(void) { return NULL; }
char *by_bytes(const char *from, size_t n) { char *p = malloc(n); while (n--) p[n] = from[n]; return p; }
size_t *as_integer(void *other) { size_t *p = malloc(sizeof *p); *p = (size_t)other; return p; }

extern unsigned char low_byte;
void *address_noted(void) { void *p = malloc(8); low_byte = (unsigned long)p & 0xff; return p; }
void *with_halves(unsigned long n) { unsigned *p = malloc(8); p[0] = n; p[1] = n >> 32; return p; }
