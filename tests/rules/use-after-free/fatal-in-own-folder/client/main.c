#include <stdlib.h>

void interrupt(void) { exit(1); }
