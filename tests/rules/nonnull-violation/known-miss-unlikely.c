#include <string.h>
#define CHECK(condition)
#define AT(list, index) ((index) < (list)->count ? (list)->names[index] : NULL)

struct list { char **names; unsigned count; int is_named; };

size_t every_case(int kind) { char *s = NULL; switch (kind) { case 0: s = "a"; break; case 1: s = "b"; } return strlen(s); }
size_t every_branch(int kind) { char *s = NULL; if (kind & 1) s = "a"; else if (kind & 2) s = "b"; return strlen(s); }
size_t after_loop(struct list *list) { char *s = NULL; for (unsigned i = 0; i < list->count; i++) s = list->names[i]; return strlen(s); }
size_t checked_by_macro(struct list *list, unsigned i) { return strlen(AT(list, i)); }
size_t guarded_by_field(struct list *list, int n) { char *s = n ? "a" : NULL; return list->is_named ? strlen(s) : 0; }
size_t asserted(int n) { char *s = n ? "a" : NULL; CHECK(s); return strlen(s); }
size_t guarded_by_bits(int m) { char *s = m & 3 ? "a" : NULL; return m & 1 ? strlen(s) : 0; }
size_t guarded_by_real(double d) { char *s = d > 0 ? "a" : NULL; return d > 0 ? strlen(s) : 0; }
size_t guarded_by_call(char *t) { char *s = strlen(t) ? "a" : NULL; return strlen(t) ? strlen(s) : 0; }
