// Prints one of the two files of a random program that moves pointers about. Usage: generate SEED 0|1
#include "program.h"

#include <stdio.h>
#include <stdlib.h>

#define PICK(choices) (choices)[draw(sizeof(choices) / sizeof *(choices))]

// P is a pointer, V a variable that holds one, I a pointer to one, K a condition and S a statement. E is an
// earlier function, and F any.
static const char *const POINTERS[] = {"a",           "a",
                                       "b",           "b",
                                       "p",           "p",
                                       "q",           "s.first",
                                       "t.second",    "u[depth & 1]",
                                       "*c",          "world.pointer",
                                       "world.cells", "(int *)0",
                                       "(K ? P : P)"};
static const char *const VARIABLES[] = {"p",        "p",    "p",    "q",  "q", "s.first",
                                        "s.second", "u[0]", "u[1]", "*r", "a"};
static const char *const INDIRECTS[] = {"c", "c", "&p", "&s.first", "u", "&world.pointer"};
static const char *const CONDITIONS[] = {"depth & 1", "depth > 1", "world.sum & 1", "P", "!P", "P == P"};
static const char *const STATEMENTS[] = {
    "V = P;",
    "V = P;",
    "V = P;",
    "r = I;",
    "world.sum += *P;",
    "world.sum += *P;",
    "*P += 1;",
    "p = P; if (p) V = p + 1;",
    "*c = P;",
    "world.pointer = P;",
    "world.indirect = I;",
    "t = s;",
    "s = (Pair){P, P};",
    "world.pair = t;",
    "t = swapped(s);",
    "memcpy(&t, &s, sizeof t);",
    "memcpy(&V, I, sizeof p);",
    "memcpy(&world.number, I, sizeof p);",
    "memmove(I, u, sizeof p);",
    "memcpy(P, world.cells + 900, sizeof(int));",
    "memset(P, 7, (size_t)(depth & 1));",
    "for (size_t i = 0; i < sizeof p; i++) ((char *)&q)[i] = ((char *)&p)[i];",
    "n = (uintptr_t)P;",
    "V = (int *)n;",
    "V = (int *)(((uintptr_t)P ^ 5) ^ 5);",
    "world.number = n >> 4;",
    "{ union { int *p; uintptr_t n; } both = {P}; n = both.n; }",
    "V = E(P, P, I, depth);",
    "V = E(P, P, I, depth);",
    "E(P, P, I, depth);",
    "if (depth) V = F(P, P, I, depth - 1);",
    "world.hook = F;",
    "if (depth) V = world.hook(P, P, I, depth - 1);",
    "if (depth) (K ? F : F)(P, P, I, depth - 1);",
    "V = nth(depth & 1, P, P);",
    "bump(P, P);",
    "if (K) { S }",
    "if (K) { S } else { S }",
    "for (int i = 0; i < depth; i++) { S }",
    "if (K) return P;"};

static const char PROLOGUE[] =
    "#include \"program.h\"\n#include <stdarg.h>\n#include <string.h>\n"
    "static int *nth(int n, ...) { va_list list; va_start(list, n); int *p = va_arg(list, int *);\n"
    "    if (n) p = va_arg(list, int *); va_end(list); return p; }\n"
    "static void bump(int *first, ...) { va_list list; va_start(list, first); *va_arg(list, int *) += 1; "
    "va_end(list); }\n"
    "static Pair swapped(Pair pair) { return (Pair){pair.second, pair.first}; }\n"
    "static int *leaf(int *a, int *b, int **c, int depth) { return a; }\n";

static uint64_t state;

static unsigned draw(size_t count)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)((state >> 33) % count);
}

// A placeholder is a capital that is not part of a longer word.
static void expand(const char *pattern, unsigned function)
{
    for (; *pattern; pattern++) {
        switch (pattern[1] >= 'a' && pattern[1] <= 'z' ? 0 : *pattern) {
        case 'P':
            expand(PICK(POINTERS), function);
            break;
        case 'V':
            expand(PICK(VARIABLES), function);
            break;
        case 'I':
            expand(PICK(INDIRECTS), function);
            break;
        case 'K':
            expand(PICK(CONDITIONS), function);
            break;
        case 'S':
            expand(PICK(STATEMENTS), function);
            break;
        case 'E':
            printf(function ? "f%u" : "leaf", draw(function + !function));
            break;
        case 'F':
            printf("f%u", draw(FUNCTION_COUNT));
            break;
        default:
            putchar(*pattern);
        }
    }
}

static void print_function(unsigned function)
{
    printf("int *f%u(int *a, int *b, int **c, int depth) {\n", function);
    printf("    int *q = world.cells, *p = %s, *u[2] = {q, p}, **r = &q;\n", draw(2) ? "q" : "a");
    puts("    Pair s = {p, q}, t = {q, q}; uintptr_t n = (uintptr_t)world.cells;");
    for (unsigned count = 1 + draw(6); count > 0; count--)
        expand("    S\n", function);
    expand("    return P;\n}\n", function);
}

int main(int count, char **arguments)
{
    if (count != 3)
        return 2;
    unsigned half = (unsigned)strtoul(arguments[2], NULL, 10);
    state = strtoull(arguments[1], NULL, 10) * 2 + half;
    fputs(PROLOGUE, stdout);
    for (unsigned function = 0; function < FUNCTION_COUNT; function++)
        printf("Function f%u;\n", function);
    for (unsigned function = half; function < FUNCTION_COUNT; function += 2)
        print_function(function);
    for (unsigned function = 0; half && function < FUNCTION_COUNT; function++)
        printf(function ? ", f%u" : "Function *const functions[] = {f%u", function);
    puts(half ? "};" : "World world;");
    return 0;
}
