// Whether the results and arguments of a program's methods can be nil.
#ifndef PTRLINT_CHECKS_METHODS_NILNESS_H
#define PTRLINT_CHECKS_METHODS_NILNESS_H

#include "checks/methods/nil_uses.h"

// In rising order, so that the greater of two stands for both.
typedef enum {
    NIL_NO_VALUE, // nothing ever gets there
    NIL_NEVER,
    NIL_NOT_EXPECTED, // not unless a caller passes nil where nothing expects it, or an assertion is off
    NIL_UNKNOWN,
    NIL_POSSIBLE,
} Nilness;

static inline Nilness nilness_join(Nilness left, Nilness right)
{
    if (left > right)
        return left;
    return right;
}

typedef struct {
    Arena *arena;
    NilContext context;
    Nilness *results;    // by function
    Nilness *stored;     // by variable
    Map given;           // what the project passes: by override set or function, and parameter
    Map given_to_blocks; // likewise, by the block's prototype; parameter 0 stands for all
    Map captured;        // what blocks capture: by their bodies, and the offset
    Map expecting;       // the keys of `given` for which some body expects nil
    Map tested;          // the functions whose result a caller tests
} NilFacts;

const NilFacts *nilness_find(Arena *arena, const Facts *facts, const Facts *proved,
                             const Overrides *overrides);

// Returns what is passed for a parameter of an override set. Only a nil that the caller writes, or has been
// given itself, counts as possible; but a property's setter, or a method with no body in view, takes any.
Nilness nilness_given(const NilFacts *nil, uint32_t set, uint32_t parameter);

// Returns what is passed to the blocks of one type.
Nilness nilness_given_to_block(const NilFacts *nil, uint32_t prototype, uint32_t parameter);

// Returns what a block's body finds at an offset of its block.
Nilness nilness_captured(const NilFacts *nil, const Function *body, int64_t offset);

// Returns what a function may find in a parameter.
Nilness nilness_of_parameter(const NilFacts *nil, const Function *function, uint32_t parameter);

// Returns a function's result. One that is not known is taken to be nil at times if a caller tests it.
Nilness nilness_of_result(const NilFacts *nil, const Function *function);

#endif
