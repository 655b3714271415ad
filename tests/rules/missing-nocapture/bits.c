// What gives away a pointer's bits, or where it points, and what does not.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct span { int flags; const char *text; size_t length; };
struct halves { unsigned low, high; };
extern const char *known;
extern char line[64], table[256];
extern long total;
int digest(const void *) __attribute__((pure));

int tested(const char *s) { return s && *s; } // expect: missing-nocapture
int walked(const char *s, int n) { int sum = 0; for (const char *at = s; at < s + n; at++) sum += *at; return sum; } // expect: missing-nocapture
static int between(const char *at, const char *end) { return at < end ? *at : 0; }
int walked_by_helper(const char *s) { return between(s, s + 4); } // expect: missing-nocapture
static const char *skipped(const char *s) { while (*s == ' ') s++; return s; }
long indentation(const char *s) { return skipped(s) - s; } // expect: missing-nocapture
int is_number(const char *s) { char *end; strtol(s, &end, 10); return end != s; } // expect: missing-nocapture
int unqualified(const char *s) { return *(char *)(uintptr_t)s; } // expect: missing-nocapture
void printed(const char *s, int n) { printf("%d%% %-*.*s\n", n, n, n, s); } // expect: missing-nocapture
void formatted(const char *s) { snprintf(line, sizeof line, "<%s>", s); } // expect: missing-nocapture
int scanned(int *p) { return sscanf(line, "%d", p); } // expect: missing-nocapture
long sent(const char *s) { return write(1, s, 4); } // expect: missing-nocapture
static int last_of(const struct span *s) { return s->flags && s->length > 1 ? s->text[s->length - 1] : 0; }
int beside_numbers(const char *s) { struct span all = {1, s, 2}; return last_of(&all); } // expect: missing-nocapture

int compared(const char *s) { return s == known; }
int with_each_other(const char *s, const char *t) { return s == t; }
int by_helper(const char *s, const char *t) { return between(s, t); }
int with_either(const char *s, int n) { return s == (n ? s + 1 : known); }
long subtracted(const char *s) { return s - known; }
int ordered_with_null(const char *s) { return s > (const char *)0 + total; }
int aligned(const char *s) { return ((uintptr_t)s & 7) == 0; }
void low_byte(const char *s) { total = (unsigned char)(uintptr_t)s; }
void as_index(const char *s) { table[(uintptr_t)s % 256]++; }
void as_size(const char *s) { memset(table, 0, (size_t)s); }
void as_case(const char *s) { switch ((uintptr_t)s) { case 4096: total++; } }
void as_real(const char *s) { if ((double)(uintptr_t)s > 1e9) total++; }
void as_number(const char *s) { srand((uintptr_t)s); total = labs((long)s); }
int hashed(const char *s) { return digest(s); }
int by_device(const volatile char *s) { return *s; }
void address_printed(const char *s) { printf("%s %p\n", "at", (const void *)s); }
void by_position(const char *s) { printf("%2$s %1$p\n", (const void *)s, "at"); }
void by_any_format(const char *s) { printf(known, s); }
long address_sent(const char *s) { return write(1, &s, sizeof s); }
void copied_as_text(const char *s) { strncpy(line, (const char *)&s, sizeof s); }
int bytes_compared(const char *s) { return memcmp(&s, table, sizeof s); }
static unsigned high_of(const struct halves *h) { return h->high; }
void half_by_helper(const char *s) { struct halves h; memcpy(&h, &s, sizeof h); total = high_of(&h); }
void half_of_member(const char *s) { struct span all = {0, s, 0}; total = high_of((struct halves *)&all.text); }
