#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define NOESCAPE __attribute__((noescape))
struct record { const char *name; struct record *parent; };
const char *kept;
void *work(void *);
void unseen(const char *);

void stored(NOESCAPE const char *s) { kept = s; } // expect: noescape-violation
void in_field(struct record *r, NOESCAPE const char *s) { r->name = s + 1; } // expect: noescape-violation
char *searched(NOESCAPE const char *s) { return strchr(s, ':'); } // expect: noescape-violation
void freed(NOESCAPE char *s) { free(s); } // expect: noescape-violation
static void destroy(struct record *r) { free(r); }
void freed_by_callee(NOESCAPE struct record *r) { destroy(r); } // expect: noescape-violation
void to_thread(NOESCAPE int *n) { pthread_t t; pthread_create(&t, NULL, work, n); } // expect: noescape-violation
void end_pointer(NOESCAPE const char *s, char **end) { strtol(s, end, 10); } // expect: noescape-violation

void only_in_prototype(NOESCAPE const char *s);
void only_in_prototype(const char *s) { kept = s; } // expect: noescape-violation

static const char *never_read;
void parked(NOESCAPE const char *s) { never_read = s; } // expect: noescape-violation

void kept_for_a_while(NOESCAPE const char *s) { kept = s; unseen(""); kept = NULL; }
void joined(NOESCAPE int *n) { pthread_t t; if (!pthread_create(&t, NULL, work, n)) pthread_join(t, NULL); }
void contents_kept(NOESCAPE const struct record *r) { kept = r->name; }
void contents_freed(NOESCAPE struct record *r) { free(r->parent); }
void given_to_unseen_code(NOESCAPE const char *s) { unseen(s); }
const char *only_when_null(NOESCAPE const char *s) { return s ? "set" : s; }
