struct timer { struct timer *next; int ticks; };
void timer_start(struct timer *);
void timer_stop(struct timer *);
int timer_ticks(const struct timer *);
void on_idle(const char *reason);
