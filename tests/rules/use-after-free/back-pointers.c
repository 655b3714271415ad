// A node is unlinked through its pointer to the link that leads to it, which may be the list's head.
#include <stdlib.h>

struct timer { struct timer *next, **link; int period; };
static struct { struct timer *first; } timers;
static int stopped, started, pending, fired, late;

static void count_stop(void) { stopped++, started--, pending--, fired = late = 0; }

static void stop_first(void)
{
    struct timer *timer = timers.first;
    count_stop();
    *timer->link = timer->next;
    free(timer);
}

static void forget_first(void)
{
    count_stop();
    free(timers.first);
}

int period_after_stop(void)
{
    stop_first();
    return timers.first ? timers.first->period : 0;
}

int period_after_forgetting(void)
{
    forget_first();
    return timers.first ? timers.first->period : 0; // expect: use-after-free
}
