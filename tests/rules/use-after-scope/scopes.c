#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct options { int level; const char *name; };
int ready(void);
void unseen(const int *);

int plain(void) { int *p; { int n = 1; p = &n; } return *p; } // expect: use-after-scope
void written(void) { int *p; { int n; p = &n; } *p = 1; } // expect: use-after-scope
void given_away(void) { int *p; { int n = 1; p = &n; } unseen(p); } // expect: use-after-scope
int copied(int n) { char *p, to[4]; { char b[n]; b[0] = 0; p = b; } memcpy(to, p, 1); return to[0]; } // expect: use-after-scope

int literal_in_branch(const struct options *o) {
    if (!o) o = &(struct options){1, ""};
    return o->level; // expect: use-after-scope
}

int previous_iteration(int count) {
    int *previous = NULL, sum = 0;
    for (int i = 0; i < count; i++) {
        int current = i;
        if (previous) sum += *previous; // expect: use-after-scope
        previous = &current;
    }
    return sum;
}

int collected(void) {
    int *all[3], sum = 0;
    for (int i = 0; i < 3; i++) { int n = i; all[i] = &n; }
    for (int i = 0; i < 3; i++) sum += *all[i]; // expect: use-after-scope
    return sum;
}

int left_by_goto(void) {
    const char *message = "";
    while (ready()) {
    again:;
        char text[8] = "failed";
        message = text;
        if (ready()) goto report;
        if (ready()) goto again;
        message = "";
    }
report:
    return puts(message); // expect: use-after-scope
}

int in_case(int code) {
    const char *name = "";
    switch (code) {
    case 1: { char text[4] = "one"; name = text; break; }
    }
    return name[0]; // expect: use-after-scope
}

int statement_expression(void) { int *p = ({ int n = 1; &n; }); return *p; } // expect: use-after-scope
int loop_variable(void) { int *p = NULL; for (int i = 0; i < 2; i++) p = &i; return *p; } // expect: use-after-scope

static const int *level;
static int read_level(void) { return *level; }
int through_global(void) { { int n = 1; level = &n; } int n = read_level(); level = NULL; return n; } // expect: use-after-scope

static size_t length(const char *s) { return strlen(s); }
size_t in_callee(int n) { const char *s = ""; if (n) { char b[2] = "x"; s = b; } return length(s); } // expect: use-after-scope

int only_compared(void) { int *p = NULL; if (ready()) { int n; p = &n; } return p != NULL; }
int same_condition(int *p, int own) { if (own) { int n = 1; p = &n; unseen(p); } return own ? 0 : *p; }
int static_in_block(void) { int *p; { static int n; p = &n; } return *p; }
int outer_variable(void) { int n = 1, *p; { p = &n; } return *p; }
int other_field(void) { struct options o = {1, ""}; { char b[2] = ""; o.name = b; puts(o.name); } return o.level; }
int jump_within(void) { int n = 0; { int i = 0, *p = &i; again: n += ++*p; if (n < 9) goto again; } return n; }
char *from_alloca(int n) { char *p = NULL; if (n) { p = __builtin_alloca(4); p[0] = 0; } return p ? strdup(p) : p; }

#define EACH(p) for (int n = 0, *p = &n; n < 3; n++)
int in_macro(void) { int sum = 0; EACH(p) { sum += *p; } EACH(q) sum += *q; return sum; }

static void show(char **text) { puts(*text); }
int cleanup_runs_inside(void) {
    if (ready()) {
        char b[2] = "";
        __attribute__((cleanup(show))) char *text = b;
        if (ready()) return 1;
    }
    return 0;
}
