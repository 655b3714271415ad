#include <assert.h>

int tests(int *p) { return p ? *p : 0; } // expect: missing-nullable
int *returns(int n) { static int kept; return n ? &kept : 0; } // expect: missing-nullable

int asserts(int *p) { assert(p); return *p; }
int tests_too_late(int *p) { int n = *p; return p ? n : 0; }
int already(int *_Nullable p) { return p ? *p : 0; }
