// The instance variables and globals of a program: which are tested for nil, and which start out with a
// value.
#ifndef PTRLINT_CHECKS_METHODS_NIL_VARIABLES_H
#define PTRLINT_CHECKS_METHODS_NIL_VARIABLES_H

#include "checks/methods/overrides.h"
#include "checks/methods/passages.h"

// Whether an object can be seen with nil in a variable before anything has been put there.
typedef enum {
    START_SET,        // every initializer sets it
    START_SET_BY_OWN, // those of its class do, but an inherited one may not
    START_UNKNOWN,    // a global that some function sets
    START_NIL,
} Start;

typedef struct {
    Start start;
    bool is_weak;
    bool is_tested; // for nil, other than by an assertion, in `dealloc` or to be set if it is nil
} NilVariable;

typedef struct {
    VECTOR(NilVariable) list;
    Map of_field;        // the index of an instance variable, by its key
    uint32_t *of_entity; // that of a global, or NONE
} NilVariables;

NilVariables nil_variables_find(Arena *arena, const Passages *passages, const Facts *proved,
                                const Overrides *overrides);

// Returns the index of the variable that a load or a store accesses, or NONE.
uint32_t nil_variables_accessed(const NilVariables *variables, const Function *function, ValueId access);

// Whether what a function stores in instance variables is never seen, since their object is going.
bool nil_variables_is_teardown(const Function *function);

#endif
