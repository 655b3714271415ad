#include "macros.h"
#include <stdlib.h>

int sum(int *left, int *right) { return *left + *right; }
void stop(void) { abort(); }
