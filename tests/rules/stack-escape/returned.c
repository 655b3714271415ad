#include <alloca.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct span { const char *start; size_t length; };
struct wide { long a, b, c; const int *values; };
struct node { struct node *next; int key; char name[8]; };

int *scalar(void) { int n = 1; return &n; } // expect: stack-escape
int *parameter(int n) { return &n; } // expect: stack-escape
long *struct_parameter(struct wide w) { return &w.b; } // expect: stack-escape
char *field(void) { struct node n = {0}; return n.name; } // expect: stack-escape
void *from_alloca(size_t n) { void *p = alloca(n); return p; } // expect: stack-escape
int *literal(int n) { return (int[]){n, n}; } // expect: stack-escape
char *array(int n) { char text[n]; text[0] = 0; return text; } // expect: stack-escape
char *copied_to(const char *s) { char b[9]; return strncpy(b, s, 8); } // expect: stack-escape
char *read_line(FILE *f) { char b[9]; return fgets(b, 9, f); } // expect: stack-escape
struct tm *broken_down(time_t t) { struct tm parts; return gmtime_r(&t, &parts); } // expect: stack-escape
char *chosen(char *given) { char own[4] = ""; return given ? given : own; } // expect: stack-escape

struct span in_registers(int n) {
    char text[12];
    return (struct span){text, (size_t)sprintf(text, "%d", n)}; // expect: stack-escape
}

struct wide in_memory(void) {
    int values[2] = {1, 2};
    struct wide w = {1, 2, 3, values};
    return w; // expect: stack-escape
}

static struct span span_of(const char *s) { struct span made = {s, strlen(s)}; return made; }
struct span wrapped(void) { char text[] = "abc"; return span_of(text); } // expect: stack-escape

char *digits(unsigned n) {
    char text[12], *p = text + sizeof text;
    *--p = 0;
    do *--p = (char)('0' + n % 10); while (n /= 10);
    return p; // expect: stack-escape
}

const char *rest_of(const char *s) {
    char copy[32], *end;
    strcpy(copy, s);
    strtol(copy, &end, 10);
    return end; // expect: stack-escape
}

char *second_word(const char *s) {
    char copy[32];
    strcpy(copy, s);
    strtok(copy, " ");
    return strtok(NULL, " "); // expect: stack-escape
}

char *first_field(const char *s) {
    char copy[32], *cursor = strcpy(copy, s);
    return strsep(&cursor, ":"); // expect: stack-escape
}

void *tagged(void) { int n; return (void *)((uintptr_t)&n | 1); } // expect: stack-escape

char *small_or_large(size_t n) {
    char small[16], *text = n < sizeof small ? small : malloc(n);
    if (text) memset(text, 0, n);
    return text; // expect: stack-escape
}

struct node *dummy_head(struct node *list) {
    struct node head = {list, 0, ""}, *last = &head;
    while (last->next) last = last->next;
    return last; // expect: stack-escape
}

static char *skip(char *p, int n) { return n ? skip(p + 1, n - 1) : p; }
char *through_recursion(int n) { char b[8] = ""; return skip(b, n); } // expect: stack-escape

static void pick(char *from, char **to) { *to = from + 1; }
char *through_out_parameter(void) { char b[8] = "", *p; pick(b, &p); return p; } // expect: stack-escape

struct span *in_heap(void) {
    char text[4] = "abc";
    struct span *made = malloc(sizeof *made);
    if (made) made->start = text; // expect: stack-escape
    return made;
}

const char *from_table(int n) {
    char a[4] = "a";
    const char *choices[2] = {"b", a};
    return n ? choices[1] : choices[0]; // expect: stack-escape
}

const char *by_switch(int code) {
    char text[16];
    const char *name;
    switch (code) {
    case 0: name = "zero"; break;
    case 1: name = "one"; break;
    default: sprintf(text, "%d", code); name = text;
    }
    return name; // expect: stack-escape
}

const char *late_in_loop(const int *codes, int count) {
    char text[16] = "";
    const char *found = NULL;
    for (int i = 0; i < count; i++)
        if (i > 40 && codes[i]) found = text;
    return found; // expect: stack-escape
}

const char *unknown_element(int i) { char b[4] = ""; const char *names[2] = {"x", b}; return names[i]; } // expect: stack-escape
const char *other_elements(int i) { char b[4] = ""; const char *names[3] = {"x", "y", b}; return i < 2 ? names[i] : ""; }
