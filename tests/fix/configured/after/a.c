#include "words.h"

#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wnullability-completeness"
#pragma clang diagnostic ignored "-Wnullability-extension"
#endif

int first(LENT const int *SOME p) { return *p; }
int first_or_zero(LENT const int *MAYBE p) { return p ? *p : 0; }

#ifdef __clang__
#pragma clang diagnostic pop
#endif
