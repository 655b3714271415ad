#include <assert.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct box { const char *text; int length; };
const void *kept;
uintptr_t kept_bits;
void unseen(const void *);
void promised(__attribute__((noescape)) const void *);
#define TRACE(...)

int read_only(const int *p) { return *p; } // expect: missing-nocapture
long distance(const char *s) { return strchr(s, 0) - s; } // expect: missing-nocapture
void contents_kept(const struct box *b) { kept = b->text; } // expect: missing-nocapture
void to_noescape(const int *p) { promised(p); } // expect: missing-nocapture
long no_end_pointer(const char *s) { return strtol(s, NULL, 10); } // expect: missing-nocapture
int own_end_pointer(const char *s) { char *end; strtol(s, &end, 10); return *end; } // expect: missing-nocapture
static int length_of(const struct box *b) { return (int)strlen(b->text); }
int in_local_struct(const char *s) { struct box b = {s, 0}; return length_of(&b); } // expect: missing-nocapture
static int odd(const char *s);
int even(const char *s) { return !*s || odd(s + 1); } // expect: missing-nocapture
static int odd(const char *s) { return *s && even(s + 1); }
static int order(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
void sorted(int *values) { qsort(values, 4, sizeof *values, order); } // expect: missing-nocapture

void already(__attribute__((noescape)) int *p) { *p = 0; }
void as_integer(const int *p) { kept_bits = (uintptr_t)p; }
void in_pieces(const int *p) { for (unsigned i = 0; i < sizeof p; i++) ((char *)&kept)[i] = ((char *)&p)[i]; }
void in_halves(const int *p) { union { const int *p; struct { unsigned low, high; } half; } u = {p}; kept_bits = u.half.low; }
void copied_out(const int *p) { memcpy(&kept, &p, sizeof p); }
void reallocated(char *p) { kept = realloc(p, 9); }
void holder_given_away(const char *s) { struct box b = {s, 0}; unseen(&b); }
static void keep_text(const struct box *b) { kept = b->text; }
void kept_from_holder(const char *s) { struct box b = {s, 0}; keep_text(&b); }
struct box in_result(const char *s) { return (struct box){s, 0}; }
void to_callback(int *p, void (*f)(int *)) { f(p); }
void tokenized(char *s) { strtok(s, " "); }
void as_buffer(char *b) { setbuf(stdout, b); }
static void pong(const char *s, int n);
void ping(const char *s, int n) { if (n) pong(s, n - 1); }
static void pong(const char *s, int n) { if (n == 7) kept = s; else ping(s, n); }
static void keep_variadic(int n, ...) { va_list l; va_start(l, n); kept = va_arg(l, void *); va_end(l); }
void variadic(int *p) { keep_variadic(1, p); }
void in_assembly(int *p) { __asm__ volatile("" : : "r"(p)); }
static int remembering_order(const void *a, const void *b) { kept = a; return a != b; }
void sorted_by_keeper(int *values) { qsort(values, 4, sizeof *values, remembering_order); }
int traced(const int *p) { TRACE(p); return *p; }
static int configured(const int *p) {
#ifdef KEEP_LAST
    kept = p;
#endif
    return *p;
}
int through_configured(const int *p) { return configured(p); }
__attribute__((weak)) int replaceable(const int *p) { return *p; }
int through_replaceable(const int *p) { return replaceable(p); }
int main(int count, char **words) { return count + !words[0]; }
