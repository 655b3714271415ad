#include "compiler.h"

[[gnu::cold]] void complain(void);
extern int pick(int n) { static int table[2]; return table[n]++; }
int peek(int n) { extern int state; return state + n; }
