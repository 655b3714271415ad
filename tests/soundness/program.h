// What a generated program shares with the checker that runs it.
#ifndef PTRLINT_TESTS_SOUNDNESS_PROGRAM_H
#define PTRLINT_TESTS_SOUNDNESS_PROGRAM_H

#include <stdint.h>

enum { FUNCTION_COUNT = 120 };

// `depth` goes down with each call that may be recursive.
typedef int *Function(int *a, int *b, int **c, int depth);

typedef struct {
    int *first, *second;
} Pair;

// All that a function can leave behind, apart from its result and what its arguments point at.
typedef struct {
    int *pointer;
    int **indirect;
    uintptr_t number;
    Pair pair;
    Function *hook;
    long sum;
    int cells[1024];
} World;

extern World world;
extern Function *const functions[FUNCTION_COUNT];

#endif
