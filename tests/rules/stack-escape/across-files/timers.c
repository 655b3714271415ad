#include "timers.h"

static struct timer *timers;
static void note(struct timer *t) { t->next = timers; timers = t; }
void timer_start(struct timer *t) { note(t); }
void timer_stop(struct timer *t) {
    struct timer *before = 0;
    for (struct timer *at = timers; at; before = at, at = at->next)
        if (at == t) *(before ? &before->next : &timers) = t->next;
}
int timer_ticks(const struct timer *t) { return t->ticks; }
void tick(void) { for (struct timer *t = timers; t; t = t->next) t->ticks++; }

const char *idle_reason;
__attribute__((weak)) void on_idle(const char *reason) { idle_reason = reason; }
