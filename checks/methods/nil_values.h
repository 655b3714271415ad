// Whether one value in a function can be nil, by what is known so far of the rest of the program.
#ifndef PTRLINT_CHECKS_METHODS_NIL_VALUES_H
#define PTRLINT_CHECKS_METHODS_NIL_VALUES_H

#include "checks/methods/nilness.h"

typedef struct {
    const NilFacts *nil;
    const Function *function;
    const bool *is_completed; // by block
} Evaluator;

typedef struct {
    Nilness nilness;
    bool may_rise; // it rests on a parameter, a variable or a result, of which more may come to be known
} NilValue;

// Returns what an instruction has as one of its operands.
NilValue nil_values_of_operand(const Evaluator *evaluator, ValueId user, uint32_t operand);

// Likewise, but only a nil that the function writes, or has as a parameter, is possible. Anything else is
// NIL_NOT_EXPECTED.
NilValue nil_values_as_written(const Evaluator *evaluator, ValueId user, uint32_t operand);

#endif
