// What becomes of a parameter that is nil: in its function, in the blocks that capture it, and in callees.
#ifndef PTRLINT_CHECKS_METHODS_NIL_USES_H
#define PTRLINT_CHECKS_METHODS_NIL_USES_H

#include "checks/methods/nil_variables.h"

typedef struct {
    bool is_tested;    // other than by an assertion
    bool is_passed_on; // to a callee, or a variable, that is tested or declared nullable
    bool is_asserted;  // on some path, here or in a callee
    bool may_fail;     // on some path it is dereferenced, or gets to code that may not take nil
    bool always_fails; // no path returns
} NilUses;

typedef struct {
    Arena *arena;
    Map indices; // by function and parameter
    VECTOR(NilUses) list;
} KnownUses;

// What the analyses of nil share.
typedef struct {
    const Facts *facts; // in which a failed assertion ends a path
    const Facts *proved;
    const Overrides *overrides;
    Passages passages;
    NilVariables variables;
    KnownUses *uses;
} NilContext;

// The parameter is counted from 1.
NilUses nil_uses_of(const NilContext *context, const Function *function, uint32_t parameter);

// Whether the code is written with nil in mind.
static inline bool nil_uses_expect_nil(NilUses uses)
{
    return !uses.is_asserted && !uses.always_fails &&
           (uses.is_tested || (uses.is_passed_on && !uses.may_fail));
}

#endif
