// What models, attributes and names promise about the references that go into a call and come out of it.
#ifndef PTRLINT_ANALYSIS_FACTS_CONVENTIONS_H
#define PTRLINT_ANALYSIS_FACTS_CONVENTIONS_H

#include "analysis/facts/facts.h"

// What a call whose body is not looked at does with an object.
typedef enum {
    HANDLING_USED,
    HANDLING_KEPT,     // it may take a reference of its own
    HANDLING_CONSUMED, // it takes over the caller's
    HANDLING_UNKNOWN,  // it may do either
} Handling;

// Whether a parameter, a result or a variable is an object whose references are counted.
bool conventions_is_counted(const Facts *facts, const Unit *unit, const Declared *declared);

// Whether it is an object that ARC counts in this unit.
bool conventions_is_managed(const Unit *unit, const Declared *declared);

Ownership conventions_result(const Facts *facts, const Function *function, ValueId call);

// Returns what a function's own declaration promises of its result.
Ownership conventions_promise(const Facts *facts, const Function *function);

// For a call that has no model.
Handling conventions_handling(const Facts *facts, const Function *function, ValueId call, uint32_t operand);

// Whether a call takes over the reference in one of its operands.
bool conventions_consumes(const Facts *facts, const Function *function, ValueId call, uint32_t operand);

// Whether an instruction is a send that takes over its receiver and gives it back, as `init` does.
bool conventions_is_initialization(const Facts *facts, const Function *function, ValueId value);
bool conventions_is_initializer(const Facts *facts, const Function *function);

bool conventions_is_destructor(const Function *function);

// Whether a function is named as one that replaces a value.
bool conventions_is_setter(const Facts *facts, const Function *function);

#endif
