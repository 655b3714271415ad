#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <syslog.h>
#include <threads.h>

struct link { struct link *next, *previous; };
struct waiter { int id; struct link link; };
struct session { struct options *options; const char *name; uintptr_t cookie; };
struct options { const char *path; int level; };
struct hook { void (*run)(void *); void *data; };

const char *last_error;
int try_once(void);
void *work(void *);
int c11_work(void *);

void out_parameter(int **out) { int n = 0; *out = &n; } // expect: stack-escape
void external_global(void) { char text[8] = ""; last_error = text; } // expect: stack-escape
void nested(struct session *s) { char path[8] = ""; s->options->path = path; } // expect: stack-escape
void assigned_whole(struct options *o) { char p[8] = ""; *o = (struct options){p, 1}; } // expect: stack-escape

const char *static_local(void) {
    static const char *previous;
    char text[8] = "";
    const char *result = previous;
    previous = text; // expect: stack-escape
    return result;
}

void as_integer(struct session *s) { int n = 0; s->cookie = (uintptr_t)&n; } // expect: stack-escape
int cookie_value(struct session *s) { return *(int *)s->cookie; }

static void add(struct link *head, struct link *l) {
    l->next = head->next;
    l->previous = head;
    head->next->previous = l;
    head->next = l;
}
static void drop(struct link *l) { l->previous->next = l->next; l->next->previous = l->previous; }

int unlinked_only_on_success(struct link *waiters) {
    struct waiter self = {1, {0, 0}};
    add(waiters, &self.link); // expect: stack-escape
    if (try_once() < 0) return -1;
    drop(&self.link);
    return 0;
}

static struct hook hooks[4];
static int hook_count;
int hook_add(void (*run)(void *), void *data) {
    if (hook_count == 4) return -1;
    hooks[hook_count].run = run;
    hooks[hook_count++].data = data;
    return 0;
}
void hooks_run(void) { for (int i = 0; i < hook_count; i++) hooks[i].run(hooks[i].data); }
static void count(void *n) { ++*(int *)n; }
void registered(void) { int n = 0; hook_add(count, &n); } // expect: stack-escape

struct entry { const char *key; struct entry *next; };
struct table { struct entry *buckets[16]; };
static void *allocate(size_t n) { void *p = malloc(n); if (!p) abort(); return p; }
static void insert(struct table *t, const char *key) {
    struct entry *e = allocate(sizeof *e);
    e->key = key;
    e->next = t->buckets[key[0] & 15];
    t->buckets[key[0] & 15] = e;
}
void key_in_table(struct table *t, int n) { char key[8]; sprintf(key, "%d", n); insert(t, key); } // expect: stack-escape

struct vector { char *items; size_t count, size; };
static void push(struct vector *v, const void *item) { memcpy(v->items + v->count++ * v->size, item, v->size); }
void pointer_in_vector(struct vector *v) { char b[4] = "", *p = b; push(v, &p); } // expect: stack-escape

static void set_name(struct session *s, const char *name, int copies) { s->name = copies ? strdup(name) : name; }
void not_copied(struct session *s) { char b[4] = ""; set_name(s, b, 0); } // expect: stack-escape
void copied(struct session *s) { char b[4] = ""; set_name(s, b, 1); }

static void keep(struct session *s, const char *name) { s->name = name; }
static void apply(void (*f)(struct session *, const char *), struct session *s, const char *name) { f(s, name); }
void through_function_pointer(struct session *s) { char b[4] = ""; apply(keep, s, b); } // expect: stack-escape

struct operations { void (*rename)(struct session *, const char *); };
struct operations default_operations = {keep};
void through_field(struct operations *o, struct session *s) { char b[4] = ""; o->rename(s, b); } // expect: stack-escape

static struct session the_session;
static struct session *current(void) { return &the_session; }
const char *current_name(void) { return current()->name; }
void through_getter(void) { char b[4] = ""; current()->name = b; } // expect: stack-escape

static _Thread_local int *depth;
int read_depth(void) { return *depth; }
int restored_too_late(int n) {
    int *saved = depth;
    depth = &n; // expect: stack-escape
    if (n > 9) goto out;
    depth = saved;
out:
    return 0;
}

static void fill(struct options *o) { char path[8] = "x"; o->path = path; } // expect: stack-escape
int read_by_caller(void) { struct options o; fill(&o); return o.path[0]; }

void buffered(void) { char b[BUFSIZ]; setvbuf(stdout, b, _IOFBF, sizeof b); } // expect: stack-escape
void logged(void) { char name[8] = "x"; openlog(name, 0, 0); } // expect: stack-escape
void thread_specific(pthread_key_t key) { int n; pthread_setspecific(key, &n); } // expect: stack-escape
void c11_thread(void) { thrd_t t; int n; thrd_create(&t, c11_work, &n); thrd_detach(t); } // expect: stack-escape
FILE *memory_stream(void) { char b[8] = ""; return fmemopen(b, 8, "r"); } // expect: stack-escape

void other_thread_joined(void) {
    pthread_t first, second;
    int n = 0;
    pthread_create(&first, NULL, work, NULL);
    pthread_create(&second, NULL, work, &n); // expect: stack-escape
    pthread_join(first, NULL);
}

void inside_thread_argument(void) {
    char path[8] = "";
    pthread_t thread;
    struct options *o = malloc(sizeof *o);
    o->path = path; // expect: stack-escape
    pthread_create(&thread, NULL, work, o);
}

void other_object_cleared(struct session *a, struct session *b) {
    char text[4] = "";
    a->name = text; // expect: stack-escape
    b->name = NULL;
}

void left_by_loop(struct session *s, int n) {
    char text[4] = "";
    for (int i = 0; i < 100; i++) {
        s->name = text; // expect: stack-escape
        if (try_once() == n) break;
        s->name = NULL;
    }
}

struct names { const char *last; int copies; };
static void add_name(struct names *n, const char *name) { if (n->copies) n->last = strdup(name); else n->last = name; }
void container_borrows(struct names *n) { char b[4] = ""; n->copies = 0; add_name(n, b); } // expect: stack-escape

const char *current_line;
static void run_nested(int level);
void interpret(int level) { char line[8] = ""; current_line = line; run_nested(level); } // expect: stack-escape
static void run_nested(int level) { if (level) interpret(level - 1); }
