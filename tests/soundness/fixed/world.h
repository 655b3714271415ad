// What the cases of a generated program share: the places where they leave things, and a counted object.
#ifndef PTRLINT_TESTS_SOUNDNESS_FIXED_WORLD_H
#define PTRLINT_TESTS_SOUNDNESS_FIXED_WORLD_H

#include <assert.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    int tag;
    int *pointer;
    size_t size;
} Box;

typedef struct {
    uint32_t low, high;
} Halves;

typedef union {
    int *pointer;
    struct {
        int *pointer;
    } field;
    Halves halves;
    unsigned char bytes[8];
    double real;
} Pun;

typedef struct {
    long cells[8];
} Record;

typedef struct {
    int references, size;
} Node;

typedef struct {
    int is_armed; // a pointer has been left in one of the next members
    Pun pun;
    Box box;
    uintptr_t bits;
    char text[32];
    unsigned char marks[8][256];
    int pipe[2];
    FILE *file;
    long count;
    jmp_buf landing;
    volatile int zero;
    int plain_zero; // for where a volatile access would itself rule the fix out
} World;

extern World world;

Node *node_retain(Node *node);
void node_release(Node *node);

int node_count(const Node *node);
void report_failure(void);
void jump_unless(int condition);
void set_text(const char **text);
void clear_text(const char **text);
void fill(Record *record);
void keep_variadic(int count, ...);
int order_and_keep(const void *left, const void *right);
uint32_t low_half(const Halves *halves);
uint32_t high_half(const Halves *halves);

// Runs a case, which a failed assertion may end.
void run_trial(void (*trial)(void));

// Each returns the pointer that was left in one way.
int *from_text(void);
int *from_marks(void);
int *from_pipe(void);
int *from_file(void);

#endif
