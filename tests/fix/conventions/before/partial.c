#ifdef __clang__
#define CLANG_PURE __attribute__((pure))
#include "compiler.h"
#endif

int third(const int *p) { return p[2]; }
