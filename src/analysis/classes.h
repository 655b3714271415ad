// The Objective-C classes of a program, and the methods that a send can reach.
#ifndef PTRLINT_ANALYSIS_CLASSES_H
#define PTRLINT_ANALYSIS_CLASSES_H

#include "analysis/program.h"

typedef struct {
    const Program *program;
    NameMap class_indices;
    Strings superclasses; // by class; empty for a root
    NameMap selector_indices;
    VECTOR(Indices) methods; // by selector
} Classes;

Classes classes_collect(const Program *program);

Callee classes_resolve_send(const Classes *classes, const Routine *routine, ValueId value);

#endif
