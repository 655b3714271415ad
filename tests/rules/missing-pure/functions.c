#include <assert.h>
#include <string.h>
#define TRACE(text)
int counter;

int reads(const int *p) { return *p + counter; } // expect: missing-pure
size_t by_library(const char *s) { return strlen(s); } // expect: missing-pure
int own_locals(const int *p) { int copy[2]; memcpy(copy, p, sizeof copy); return copy[1]; } // expect: missing-pure

int could_be_const(int n) { return n + 1; }
int writes(void) { return counter++; }
int asserts(const int *p) { assert(p); return *p; }
int traces(const int *p) { TRACE("called"); return *p; }
int device(volatile int *p) { return *p; }
int may_not_end(const int *p) { for (;;) if (*p++) return 1; }
void no_result(const int *p) { (void)*p; }
__attribute__((weak)) int replaceable(const int *p) { return *p; }
int calls_replaceable(const int *p) { return replaceable(p); }
