// flags: -std=c2x
#include <assert.h>
#include <stdio.h>
#include <string.h>

void by_number(int *first, int *second) __attribute__((nonnull(2)));
[[gnu::nonnull]] void by_standard(int *p);
void by_type(int *_Nonnull p);
void by_array(int p[static 1]);
#pragma clang assume_nonnull begin
void by_region(int *p, int *_Nullable q);
#pragma clang assume_nonnull end

void numbered(int *p) { by_number(p, NULL); } // expect: nonnull-violation
void other_parameter(int *p) { by_number(NULL, p); }
void standard(int *p, int n) { by_standard(n ? p : NULL); } // expect: nonnull-violation
void typed(int *p, int n) { int *q = NULL; if (n) q = p; by_type(q); } // expect: nonnull-violation
void array(int *p) { if (!p) by_array(p); } // expect: nonnull-violation
void region(int *p) { by_region(NULL, p); } // expect: nonnull-violation
void region_allows(int *p) { by_region(p, NULL); }
size_t library(int n) { return strlen(n ? "a" : NULL); } // expect: nonnull-violation
void no_length(char *to, size_t n) { memcpy(to, n ? "abc" : NULL, n); }
void no_branch(int *p, int n) { int *q = NULL; if (n > 7) q = p; else if (n > 3) q = p + 1; by_type(q); } // expect: nonnull-violation
void stream(void) { FILE *f = fopen("a", "r"); if (!f) perror("a"); fclose(f); } // expect: nonnull-violation
void correlated(int *p, int n) { int *q = NULL; if (n) q = p; if (n) by_type(q); }

__attribute__((returns_nonnull)) int *result(int *p, int n) {
    if (n)
        return NULL; // expect: nonnull-violation
    return p;
}

__attribute__((nonnull)) int deleted_test(int *p) { return p ? *p : 0; } // expect: nonnull-violation
__attribute__((nonnull)) int asserts(int *p) { assert(p); return *p; }
int kept_test(int *_Nonnull p) { return p ? *p : 0; }
