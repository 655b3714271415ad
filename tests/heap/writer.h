// Writes the functions of a random program. It knows what each function holds, so it can clean up on any way
// out.
#ifndef WRITER_H
#define WRITER_H

#include <stdbool.h>
#include <stdio.h>

// The program's input is the number of a scenario, and a bit for each of that scenario's conditions.
enum { SCENARIO_COUNT = 8, INPUT_BITS = 5, MAX_HELD = 16 };

// How to treat one type of resource. In a pattern, $ is the variable, # is the type's number, and @ is a
// statement that cleans up and returns a failure.
typedef struct {
    unsigned number;
    unsigned weight; // Roughly how many allocations one takes.
    const char *spelling;
    const char *none;
    const char *acquire;
    const char *failed; // Null if `acquire` cannot fail.
    const char *use;
    const char *release;
    const char *change;        // Optional, and only for its owner.
    const char *share;         // Optional: an expression for another reference.
    const char *wrong_release; // Optional: a mistake.
} Type;

typedef struct {
    char text[32];
} Name;

// A variable that the function must release.
typedef struct {
    const Type *type;
    Name name;
    Name owned_if; // Empty for always.
    bool is_borrowed, is_optional;
    unsigned label; // If not 0, failures release it with a `goto`.
    bool is_label_used;
} Held;

typedef struct {
    FILE *header, *sources[2], *file;
    unsigned long long random;
    unsigned names;
    unsigned sites, wrong_site; // Places for a mistake, counted from 1.
    const char *failure;        // The statement with which this function fails.
    Held held[MAX_HELD];
    unsigned held_count;
} Writer;

unsigned draw(Writer *writer, unsigned count);
Name name_of(const char *prefix, unsigned number);

// Whether the program's mistake goes here. Asking does not disturb the rest of the program.
bool errs(Writer *writer, const char *mistake);

void put(Writer *writer, const char *pattern, const Type *type, const char *variable);
void declare(Writer *writer, const char *pattern, const Type *type);

// Declares a function, and starts its body in either source.
void begin_function(Writer *writer, const char *signature, const Type *type, const char *failure);

void acquire(Writer *writer, const Type *type, const char *variable);
void release(Writer *writer, const Type *type, const char *variable);

// Failures release the variable from now on, until it is popped.
Held *hold(Writer *writer, const Type *type, Name name, bool may_use_label);
void clean_up(Writer *writer, const Held *held);

// Stops holding the latest variable, and places its label if a failure jumps there.
Held pop(Writer *writer);

#endif
