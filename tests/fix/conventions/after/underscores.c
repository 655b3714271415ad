#include <stdlib.h>

int known(void) __attribute__((__const__));
_Noreturn void ends(void);
int *place(void) __attribute__((__returns_nonnull__));
__attribute__((__returns_nonnull__)) int *place(void) { static int cell; return &cell; }
_Noreturn void quit(void) { exit(1); }
