#include "macros.h"
#include <stdlib.h>

NONNULL(1, 2) __attribute__((pure)) int sum(BORROWED const int *left, BORROWED const int *right) { return *left + *right; }
NO_RETURN void stop(void) { abort(); }
