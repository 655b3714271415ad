#include "kinds.h"

#include <stddef.h>

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
#define OFFENCES(...) ((const Offence[]){__VA_ARGS__, {NULL, NULL}})

#define PUN "world.pun.pointer"
#define BITS "(int *)world.bits"
#define EACH_BYTE "for (int i = 0; i < 8; i++) "
#define EACH_BIT "world.bits = 0; for (int i = 0; i < 64; i++) "

static const Offence LEAKS[] = {
    {PUN " = p;", PUN},
    {"world.bits = ~(uintptr_t)p;", "(int *)~world.bits"},
    {"world.bits = labs((long)p);", BITS},
    {"world.bits = (char *)p - (char *)0;", BITS},
    {"world.pun.halves = (Halves){(uintptr_t)p, (uintptr_t)p >> 32};", PUN},
    {"world.pun.real = (uintptr_t)p;", "(int *)(uintptr_t)world.pun.real"},
    {EACH_BYTE "world.pun.bytes[i] = (uintptr_t)p >> 8 * i & 0xff;", PUN},
    {EACH_BYTE "world.pun.bytes[i] = ((uintptr_t)p >> 8 * i) % 256;", PUN},
    {EACH_BYTE "world.pun.bytes[i] = ((unsigned char *)&p)[i];", PUN},
    {EACH_BYTE "memset(world.pun.bytes + i, (uintptr_t)p >> 8 * i & 0xff, 1);", PUN},
    {EACH_BYTE "strncpy((char *)world.pun.bytes + i, (char *)&p + i, 1);", PUN},
    {EACH_BYTE "world.marks[i][(uintptr_t)p >> 8 * i & 0xff] = 1;", "from_marks()"},
    {EACH_BYTE "for (int b = 0; b < 256; b++) if (memchr((char *)&p + i, b, 1)) world.pun.bytes[i] = b;",
     PUN},
    {EACH_BIT "if ((uintptr_t)p >> i & 1) world.bits |= 1UL << i;", BITS},
    {EACH_BIT "switch ((uintptr_t)p >> i & 1) { case 1: world.bits |= 1UL << i; }", BITS},
    {EACH_BIT "if ((uintptr_t)p >= (world.bits | 1UL << (63 - i))) world.bits |= 1UL << (63 - i);", BITS},
    {"Pun u = {p}; world.pun.real = u.real;", PUN},
    {"Pun u; u.field.pointer = p; world.pun.halves.low = u.halves.low; world.pun.halves.high = "
     "u.halves.high;",
     PUN},
    {"Halves h; memcpy(&h, &p, 8); world.pun.halves = (Halves){low_half(&h), high_half(&h)};", PUN},
    {"memmove(&world.pun, &p, sizeof p);", PUN},
    {"Box b = {0, p, 0}; world.box = b;", "world.box.pointer"},
    {"snprintf(world.text, sizeof world.text, \"%p\", (void *)p);", "from_text()"},
    {"sprintf(world.text, \"%.*s%lx\", 0, \"\", (unsigned long)p);", "from_text()"},
    {"if (write(world.pipe[1], &p, sizeof p) < 0) abort();", "from_pipe()"},
    {"fwrite(&p, sizeof p, 1, world.file);", "from_file()"},
    {EACH_BYTE "putc((uintptr_t)p >> 8 * i & 0xff, world.file);", "from_file()"},
    {"keep_variadic(1, p);", PUN},
    {"int *both[] = {p, p}; qsort(both, 2, sizeof p, order_and_keep);", PUN},
    {"__atomic_store_n(&" PUN ", p, __ATOMIC_RELAXED);", PUN},
    {NULL, NULL},
};

const Kind kinds[] = {
    // noescape, on a pointer that is kept
    {"void", "int *p", "",
     LIST("*p += 2;", "if (p) world.count += *p;", "for (int *q = p; q < p + 1; q++) *q = 3;",
          "Box b = {1, p, 2}; *b.pointer = b.tag + b.size;", "snprintf(world.text, 9, \"%.1s\", (char *)p);"),
     LEAKS,
     LIST("$(p);", "int *q = p + 1; $(q - 1);", "Box b = {0, p, 1}, c = b; $(c.pointer);",
          "$((int *)(uintptr_t)p);", "int *q; memcpy(&q, &p, sizeof p); $(q);", "$(world.zero ? NULL : p);",
          "Pun u = {p}; $(u.field.pointer);", "int *all[2] = {p, p}; $(all[world.zero]);",
          "void (*next)(int *) = $; next(p);", "$(memset(p, 0, sizeof *p));"),
     "int x = 0; f@(&x); x = 1; drain@(); printf(\"%d\", x);"},
    // noescape, on pointers that are compared
    {"int", "const Record *a, const Record *b", "return a->cells[1] == b->cells[2];",
     LIST("if (!a) return 2;", "if (a->cells + 1 == &a->cells[world.zero]) return 3;"),
     OFFENCES({"if (a == b) return 7;", NULL}, {"if ((uintptr_t)a == (uintptr_t)b) return 7;", NULL},
              {"if (!((uintptr_t)a ^ (uintptr_t)b)) return 7;", NULL},
              {"if (!memcmp(&a, &b, sizeof a)) return 7;", NULL}),
     LIST("return $(a, b);", "return $(b, a);"),
     "Record first, second; fill(&first); second = first; printf(\"%d\", f@(&first, &second));"},
    // malloc
    {"int *", "void", "return p;", LIST("*p = 0;", "memset(p, 0, sizeof *p);"), LEAKS,
     LIST("return $();", "int *p = $(); if (!p) abort(); return p;"),
     "int *p = f@(); *p = 1; drain@(); printf(\"%d\", *p); free(p);",
     "int *p = malloc(sizeof *p); if (!p) abort();"},
    // returns_nonnull
    {"const char *", "int n", "return s;", LIST("s += n;", "if (n) s = \"other\";", "set_text(&s);"),
     OFFENCES({"s = NULL;", NULL}, {"if (!n) return NULL;", NULL}, {"s = strchr(s, 'z');", NULL},
              {"if (!n) { report_failure(); return NULL; }", NULL},
              {"clear_text(&s); if (!n) return s; set_text(&s);", NULL},
              {"s = strchr(s, 'z'); assert(s);", NULL}, {"if (!n) { s = NULL; assert(0); }", NULL}),
     LIST("return $(n);", "const char *s = $(n); return n ? \"one\" : s;"),
     "const char *s = f@(world.zero); fputs(s ? \"some\" : \"none\", stdout);", "const char *s = \"text\";"},
    // nonnull
    {"int", "int *p", "return *p;", LIST("*p += 1;", "world.count++;"),
     OFFENCES({"if (!p) return 0;", NULL}, {"if (!world.plain_zero) return 0;", NULL},
              {"if (!world.plain_zero) longjmp(world.landing, 1);", NULL},
              {"jump_unless(world.plain_zero);", NULL}),
     LIST("return $(p);", "int n = $(p); return n + 1;"),
     "int x = 0; int *volatile hidden = offends ? NULL : &x; int *p = hidden; "
     "if (!setjmp(world.landing)) { world.count += f@(p); fputs(p ? \"some\" : \"none\", stdout); }"},
    // pure and const
    {"int", "int n", "return n + 1;", LIST("n *= 2;", "n += world.count;"),
     OFFENCES({"world.count++;", NULL}, {"n += world.count++;", NULL}, {"putchar('.');", NULL}),
     LIST("return $(n);", "return $(n) + 1;"),
     "world.count = 0; int sum = f@(1) + f@(1); world.count += 5; sum += f@(1); printf(\"%d %ld\", sum, "
     "world.count);"},
    // noreturn
    {"void", "void", "", LIST("longjmp(world.landing, 1);"),
     OFFENCES({"world.count++;", NULL}, {"report_failure();", NULL}, {"jump_unless(1);", NULL},
              {"assert(0);", NULL}),
     LIST("$();", "world.count++; $();"),
     "if (!setjmp(world.landing)) { f@(); fputs(\"returned\", stdout); }"},
    // the removal of a retain
    {"int", "Node *node", "return n;", LIST("n = node->size;", "node->size++;"),
     OFFENCES({"n = node->references;", NULL}, {"Node copy = *node; n = copy.references;", NULL},
              {"int *count = &node->references; n = count[world.zero];", NULL},
              {"n = node_count(node);", NULL}, {"memmove(&n, node, sizeof n + world.zero);", NULL}),
     LIST("\nnode_retain(node);\nint n = $(node);\nnode_release(node);\nreturn n;"),
     "static Node node = {1, 9}; printf(\"%d\", f@(&node) > 1);", "int n = 0;"},
    {NULL},
};
