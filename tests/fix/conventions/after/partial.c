#ifndef PTRLINT_NOESCAPE
#ifdef __clang__
#define PTRLINT_NOESCAPE __attribute__((noescape))
#else
#define PTRLINT_NOESCAPE
#endif
#endif

#ifdef __clang__
#define CLANG_PURE __attribute__((pure))
#include "compiler.h"
#endif

__attribute__((pure)) __attribute__((nonnull(1))) int third(PTRLINT_NOESCAPE const int *p) { return p[2]; }
