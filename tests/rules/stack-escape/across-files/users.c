#include "timers.h"

// Neither is the function of this name in timers.c.
static void note(struct timer *t) { t->ticks = 0; }
void on_idle(const char *reason) { (void)reason; }

int forgotten(void) { struct timer t = {0, 0}; timer_start(&t); return timer_ticks(&t); } // expect: stack-escape
int stopped(void) { struct timer t = {0, 0}; timer_start(&t); timer_stop(&t); return t.ticks; }
void own_static(void) { struct timer t; note(&t); }
void strong_definition(void) { char reason[4] = ""; on_idle(reason); }
