#include "words.h"

int first(const int *p) { return *p; }
int first_or_zero(const int *p) { return p ? *p : 0; }
