#include <stdlib.h>
#include <string.h>

static int values[4];
extern int optional __attribute__((weak));
int *unseen(void);
static void die(void) { exit(1); }

int *element(int i) { return &values[i]; } // expect: missing-returns-nonnull
void *checked(size_t n) { void *p = malloc(n); if (__builtin_expect(!p, 0)) die(); return p; } // expect: missing-returns-nonnull
void *through_callee(void) { return checked(1); } // expect: missing-returns-nonnull
const char *or_default(const char *s) { return s ? s : ""; } // expect: missing-returns-nonnull
int *written(int *p) { *p = 0; return p; } // expect: missing-returns-nonnull
int *retried(void) { int *p; while (!(p = unseen())) continue; return p; } // expect: missing-returns-nonnull
char *cleared(void) { return memset(checked(4), 0, 4); } // expect: missing-returns-nonnull

__attribute__((returns_nonnull)) int *already(void) { return values; }
void *unchecked(size_t n) { return malloc(n); }
void *checked_unless_empty(size_t n) { void *p = malloc(n); if (!p && n) die(); return p; }
int *sometimes(int i) { return i < 4 ? &values[i] : NULL; }
int *weak_symbol(void) { return &optional; }
int *passed_on(int *p) { return p; }
int *never(void) { abort(); }
int *last_of(int n) { int *p = values; while (n--) p = unseen(); return p; }
const char *from_table(int i) { static const char *const names[2] = {"a"}; return names[i]; }

static void clear(int **out) { *out = NULL; }
static void fill(int **out) { *out = values; }
int *filled(int n) { int *p; fill(&p); if (n) return p; abort(); } // expect: missing-returns-nonnull
int *emptied(int n) { int *p; clear(&p); if (n) return p; abort(); }
int *emptied_later(int n) { int *p; fill(&p); for (;;) { if (!n--) return p; clear(&p); } }
