#include "tables.h"

void other_struct_written(struct tables *t) { int n; t->hook.data = &n; rename_all("x"); } // expect: stack-escape
void same_struct_written(struct tables *t) { int n; t->hook.data = &n; unhook_all(); }
