// Compiles a project's sources, each in a worker.
#ifndef PTRLINT_DRIVER_COMPILE_H
#define PTRLINT_DRIVER_COMPILE_H

#include "project/project.h"

typedef struct {
    Unit unit;
    const char *failure;       // why there is no unit, or null
    const char *errors;        // the compiler's own messages
    const Attempt *attempt;    // that compiled, or null
    const char *dropped_flags; // those that Clang rejected, each after a space
} Compiled;

typedef struct {
    uint32_t worker_count;
    bool finds_traffic;
    EditedFiles edited_files;
} CompileRequest;

// Returns one result for each source, in their order.
Compiled *compile_project(Arena *arena, const Project *project, const CompileRequest *request);

#endif
