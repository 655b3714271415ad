// The Objective-C classes of a program, and the methods that a send can reach.
#ifndef PTRLINT_ANALYSIS_PROGRAM_CLASSES_H
#define PTRLINT_ANALYSIS_PROGRAM_CLASSES_H

#include "analysis/program/program.h"

typedef struct {
    const Program *program;
    NameMap class_indices;
    Strings superclasses; // by class; empty for a root
    NameMap selector_indices;
    VECTOR(Indices) methods; // by selector
} Classes;

Classes classes_collect(Arena *arena, const Program *program);

// Returns "" for a root, and for a class that is not known.
const char *classes_superclass(const Classes *classes, const char *name);

// No class descends from itself, and every one from "".
bool classes_descends_from(const Classes *classes, const char *name, const char *ancestor);

Callee classes_resolve_send(const Classes *classes, const Function *function, ValueId value);

#endif
