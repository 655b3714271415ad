// Places in source files, and the steps that lead a reader from one to the next.
#ifndef PTRLINT_IR_WITNESS_H
#define PTRLINT_IR_WITNESS_H

#include "support/vector.h"

// Lines count from 1, and columns are bytes counted from 1. The end is exclusive.
typedef struct {
    const char *path;              // absolute, with symbolic links resolved
    uint32_t line;                 // 0 when only the file is known, as in LLVM IR without debug information
    uint32_t column;               // 0 when only the line is known
    uint32_t end_line, end_column; // both 0 when only the start is known: the token there is meant
} Location;

typedef struct {
    Location location;
    const char *message;
} Step;

// The steps of a path, in the order in which they run.
typedef VECTOR(Step) Witness;

#endif
