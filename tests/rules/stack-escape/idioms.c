// What looks like an escape, and is none.
#include <pthread.h>
#include <setjmp.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <unistd.h>

struct context { int *value; int flags, depth; int *stack[8]; struct frame *top; };
struct frame { struct frame *outer; jmp_buf target; };
int step(void);
void *work(void *);
void process(struct context *);

struct item { TAILQ_ENTRY(item) queue; LIST_ENTRY(item) list; SLIST_ENTRY(item) single; int done; };
TAILQ_HEAD(queue, item) queue;
LIST_HEAD(list, item) list;
SLIST_HEAD(single, item) single;
void tail_queue(void) { struct item i; TAILQ_INSERT_TAIL(&queue, &i, queue); step(); TAILQ_REMOVE(&queue, &i, queue); }
void doubly_linked(void) { struct item i; LIST_INSERT_HEAD(&list, &i, list); step(); LIST_REMOVE(&i, list); }
void singly_linked(void) { struct item i; SLIST_INSERT_HEAD(&single, &i, single); step(); SLIST_REMOVE(&single, &i, item, single); }

struct node { struct node *next; int key; };
static void append(struct node **list, struct node *n) { while (*list) list = &(*list)->next; n->next = NULL; *list = n; }
static void take_out(struct node **list, struct node *n) {
    for (; *list; list = &(*list)->next)
        if (*list == n) { *list = n->next; break; }
}
void appended_and_taken_out(struct node **list) { struct node n; append(list, &n); step(); take_out(list, &n); }

void taken_out_in_place(struct node **list) {
    struct node n = {NULL, 0}, **link = list;
    while (*link) link = &(*link)->next;
    *link = &n;
    step();
    for (link = list; *link; link = &(*link)->next)
        if (*link == &n) { *link = n.next; break; }
}

struct node *merged(struct node *a, struct node *b) {
    struct node head, *tail = &head;
    while (a && b) {
        struct node **least = a->key < b->key ? &a : &b;
        tail = tail->next = *least;
        *least = (*least)->next;
    }
    tail->next = a ? a : b;
    return head.next;
}

void same_flag(struct context *c) { int n; if (c->flags & 2) c->value = &n; step(); if (c->flags & 2) c->value = NULL; }
void same_question(struct context *c) { int n; if (step()) c->value = &n; puts(""); if (step()) c->value = NULL; }
void cleared_if_still_ours(struct context *c) { int n; c->value = &n; step(); if (c->value == &n) c->value = NULL; }
void cleared_whole(struct context *c) { int n; c->value = &n; step(); memset(c, 0, sizeof *c); }
void replaced_whole(struct context *c) { struct context saved = *c; int n; c->value = &n; step(); *c = saved; }
void handed_to_unseen_code(struct context *c) { int n; c->value = &n; process(c); }
void popped(struct context *c) { int n; c->stack[c->depth++] = &n; step(); c->depth--; }

void cleared_in_loop(struct context *c) {
    int values[8];
    for (int i = 0; i < 8; i++) c->stack[i] = &values[i];
    step();
    for (int i = 0; i < 8; i++) c->stack[i] = NULL;
}

static void leave(struct context **c) { (*c)->value = NULL; }
int cleanup_attribute(struct context *c) {
    int n;
    __attribute__((cleanup(leave))) struct context *guard = c;
    c->value = &n;
    if (step()) return 1;
    return 0;
}

static int attach(struct context *c, int *value) { if (c->value) return -1; c->value = value; return 0; }
int attached_only_on_success(struct context *c) {
    int n, status = attach(c, &n);
    if (status < 0) return status;
    step();
    c->value = NULL;
    return 0;
}

struct buffer { char *bytes; size_t size; char own[16]; };
static void grow(struct buffer *b, size_t n) { if (n > b->size) { b->bytes = malloc(n); b->size = n; } }
char *fallback_buffer(size_t n) {
    struct buffer b = {b.own, sizeof b.own, ""};
    grow(&b, n);
    return b.bytes == b.own ? strdup(b.own) : b.bytes;
}

char *fallback_by_size(size_t n) {
    char small[16] = "", *text = small;
    if (n > sizeof small) text = malloc(n);
    if (n <= sizeof small) text = strdup(small);
    return text;
}

char *library_buffer(void) { char b[64], *p = getcwd(b, sizeof b); return p == b ? strdup(b) : p; }

char *stack_base;
uintptr_t stack_limit;
void mark_stack(void) { char mark; stack_base = &mark; stack_limit = (uintptr_t)&mark - 4096; }
long stack_used(void) { char mark; return stack_base - &mark; }
uintptr_t stack_pointer(void) { char mark; return (uintptr_t)&mark; }

static int *parked;
void never_read(void) { int n; parked = &n; }

static const int *sort_keys;
static int by_key(const void *a, const void *b) { return sort_keys[*(const int *)a] - sort_keys[*(const int *)b]; }
void set_before_each_use(int *order) { int keys[2] = {2, 1}; sort_keys = keys; qsort(order, 2, sizeof *order, by_key); }

static void borrow(struct context *c) { int n = 0; c->value = &n; c->flags = *c->value; }
int discarded_by_caller(void) { struct context c; borrow(&c); return c.flags; }
void replaced_by_caller(struct context *c) { borrow(c); c->value = NULL; }

static _Noreturn void fail(void) { exit(1); }
void ends_the_process(struct context *c) { int n; c->value = &n; if (step()) fail(); c->value = NULL; }
void never_returns(struct context *c) { int n; c->value = &n; for (;;) step(); }

int protected_call(struct context *c) {
    struct frame frame = {c->top, {{{0}, 0, {{0}}}}};
    c->top = &frame;
    if (setjmp(frame.target) == 0) step();
    c->top = frame.outer;
    return 0;
}

static void join_all(pthread_t *threads, int count) { for (int i = 0; i < count; i++) pthread_join(threads[i], NULL); }
void joined_by_helper(void) {
    pthread_t threads[3];
    int n = 0;
    for (int i = 0; i < 3; i++) pthread_create(&threads[i], NULL, work, &n);
    join_all(threads, 3);
}

void joined_if_started(void) {
    pthread_t thread;
    int n = 0, is_started = pthread_create(&thread, NULL, work, &n) == 0;
    step();
    if (is_started) pthread_join(thread, NULL);
}

void joined_backwards(int count) {
    pthread_t threads[8];
    int values[8], i;
    for (i = 0; i < count; i++)
        if (pthread_create(&threads[i], NULL, work, &values[i])) break;
    while (i-- > 0) pthread_join(threads[i], NULL);
}

void joined_where_started(int count) {
    pthread_t threads[8];
    int values[8], is_started[8];
    for (int i = 0; i < count; i++) is_started[i] = !pthread_create(&threads[i], NULL, work, &values[i]);
    for (int i = 0; i < count; i++)
        if (is_started[i]) pthread_join(threads[i], NULL);
}

struct item *request;
void waited_for(pthread_cond_t *finished, pthread_mutex_t *lock) {
    struct item i = {.done = 0};
    request = &i;
    while (!i.done) pthread_cond_wait(finished, lock);
}

void polled(void) {
    pthread_t thread;
    atomic_int done = 0;
    pthread_create(&thread, NULL, work, &done);
    pthread_detach(thread);
    while (!done) continue;
}

struct ring { int *slots[4]; unsigned head, tail; };
static void put(struct ring *r, int *value) { r->slots[r->head] = value; r->head = (r->head + 1) % 4; }
static int get(struct ring *r) { int *value = r->slots[r->tail]; r->tail = (r->tail + 1) % 4; return *value; }
int drained(struct ring *r) { int n = 1; put(r, &n); return get(r); }

static struct context *context_new(int *value) { struct context *c = calloc(1, sizeof *c); if (c) c->value = value; return c; }
static void context_free(struct context *c) { free(c); }
struct context *freed_on_failure(void) {
    int n;
    struct context *c = context_new(&n);
    if (!c) return NULL;
    if (step()) { context_free(c); return NULL; }
    c->value = NULL;
    return c;
}

int main(void) { int n; static struct context c; c.value = &n; process(NULL); request = &(struct item){0}; return 0; }

struct names { const char *last; unsigned copies : 1; };
static void add_name(struct names *n, const char *name) { n->last = n->copies ? strdup(name) : name; }
void container_may_copy(struct names *n) { char b[4] = ""; add_name(n, b); }

struct ring_link { struct ring_link *next, *previous; };
static int is_empty(const struct ring_link *head) { return head->next == head; }
static void unlink_first(struct ring_link *head) { head->next = head->next->next; head->next->previous = head; }
void local_list_drained(struct ring_link *all) {
    if (is_empty(all)) return;
    struct ring_link own = *all;
    own.next->previous = own.previous->next = &own;
    all->next = all->previous = all;
    while (!is_empty(&own)) { unlink_first(&own); step(); }
}

void zeroed_flag(struct context *c) { struct context own = {0}; int n; if (own.flags) c->value = &n; }

static struct context spare;
static int depth_of(const struct context *c) { return c->depth; }
void field_never_read_there(void) { int n; spare.value = &n; }
int spare_depth(void) { return depth_of(&spare); }
