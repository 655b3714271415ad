#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct pair { int first, second; };
void unseen(void);
#define CHECK(condition)

int field(struct pair *p) { return p->second; } // expect: missing-nonnull
int both_branches(int *p, int n) { if (n) return *p; *p = 1; return 0; } // expect: missing-nonnull
int cursor(const char *s) { int n = 0; while (*s++) n++; return n; } // expect: missing-nonnull
int after_loop(int *p, int n) { int sum = 0; for (int i = 0; i < n; i++) sum += i; return *p + sum; } // expect: missing-nonnull
size_t by_library(const char *s) { return strlen(s); } // expect: missing-nonnull
void called(void (*f)(void)) { f(); } // expect: missing-nonnull
struct pair copied(const struct pair *p) { return *p; } // expect: missing-nonnull

__attribute__((nonnull)) int already(int *p) { return *p; }
int sized(int p[static 1]) { return *p; }
int tested(int *p) { return p ? *p : 0; }
int asserted(int *p) { assert(p); return *p; }
int check_compiled_out(int *p) { CHECK(p); return *p; }
int one_branch(int *p, int n) { return n ? *p : 0; }
int in_loop(int *p, int n) { int sum = 0; while (n--) sum += *p; return sum; }
int after_unseen_call(int *p) { unseen(); return *p; }
int after_endless_loop(int *p, int n) { for (;;) if (n & 1) break; return *p; }
int *only_address(struct pair *p) { return &p->second; }
void may_be_empty(char *p, size_t n) { memset(p, 0, n); }
void may_be_freed(char *p) { free(p); }
int replaced(int *p) { static int zero; if (!p) p = &zero; return *p; }
int device(volatile int *p) { return *p; }
int exit_compiled_out(int *p) {
#ifdef DISABLED
    return 0;
#endif
    return *p;
}

int in_segment(__attribute__((address_space(256))) int *p) { return *p; }
