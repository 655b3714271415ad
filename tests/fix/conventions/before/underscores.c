#include <stdlib.h>

int known(void) __attribute__((__const__));
_Noreturn void ends(void);
int *place(void);
int *place(void) { static int cell; return &cell; }
void quit(void) { exit(1); }
