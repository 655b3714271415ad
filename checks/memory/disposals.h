// The calls that are there to release something. That is a guess for a function out of view, which goes by
// its name and by how the program calls it.
#ifndef PTRLINT_CHECKS_MEMORY_DISPOSALS_H
#define PTRLINT_CHECKS_MEMORY_DISPOSALS_H

#include "checks/path_check.h"

typedef struct {
    const Checker *checker;
    Map guesses; // by the name of a function
} Disposals;

// Whether a call names a function that has neither a body nor a model.
bool disposals_is_unseen(const Function *function, ValueId call);

// Whether a call frees or closes an operand, or gives up a reference to it.
bool disposals_release(Disposals *disposals, const Function *function, ValueId call, uint32_t operand);

// Whether it does so with what the operand points at.
bool disposals_empty(Disposals *disposals, const Function *function, ValueId call, uint32_t operand);

#endif
