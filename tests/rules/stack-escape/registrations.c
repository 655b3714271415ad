#include <setjmp.h>
#include <signal.h>
#include <stddef.h>

int step(void);

static void (*callback)(void *);
static void *argument;
void notify(void) { if (callback) callback(argument); }
static void count(void *n) { ++*(int *)n; }
static void subscribe(void (*f)(void *), void *data) { argument = data; callback = f; }
static void unsubscribe(void) { callback = NULL; }
void still_subscribed(void) { int n; subscribe(count, &n); } // expect: stack-escape
void only_the_flag_cleared(void) { int n; subscribe(count, &n); step(); unsubscribe(); }

struct words { char *all[8]; int count; };
static void add_word(struct words *w, char *word) { w->all[w->count++] = word; w->all[w->count] = NULL; }
void terminated_list(struct words *w) { char b[2] = ""; add_word(w, b); } // expect: stack-escape

static jmp_buf *handler;
void throw(void) { longjmp(*handler, 1); }
int handler_left_after_jump(void) {
    jmp_buf here, *outer = handler;
    handler = &here; // expect: stack-escape
    if (setjmp(here)) return -1;
    step();
    handler = outer;
    return 0;
}

void alternate_stack(void) { char b[9000]; sigaltstack(&(stack_t){.ss_sp = b}, NULL); } // expect: stack-escape
void alternate_stack_disabled(void) {
    char b[9000];
    stack_t stack = {.ss_sp = b, .ss_size = sizeof b};
    if (sigaltstack(&stack, NULL)) return;
    stack.ss_flags = SS_DISABLE;
    sigaltstack(&stack, NULL);
}

int sem_wait(void *), putenv(char *);
char *title;
static void wait_1(void) { sem_wait(NULL); }
static void wait_2(void) { wait_1(); }
static void wait_3(void) { wait_2(); }
static void wait_4(void) { wait_3(); }
void handed_over_and_awaited(void) { char b[2] = ""; title = b; wait_2(); }
void unrelated_wait(void) { char b[2] = ""; title = b; wait_4(); } // expect: stack-escape
void no_thread_has_it(void) { char b[4] = "A=1"; putenv(b); wait_1(); } // expect: stack-escape
