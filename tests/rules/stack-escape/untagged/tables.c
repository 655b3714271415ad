#include "tables.h"

extern struct tables *others[];
extern int other_count;

void rename_all(char *value) { for (int i = 0; i < other_count; i++) others[i]->pair.value = value; }
void unhook_all(void) { for (int i = 0; i < other_count; i++) others[i]->hook.data = 0; }
void run_hook(struct tables *t) { t->hook.run(t->hook.data); }
