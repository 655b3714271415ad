// What the declaration of a callee says about the arguments of the current call.
#ifndef PTRLINT_ANALYSIS_ENGINE_ARGUMENTS_H
#define PTRLINT_ANALYSIS_ENGINE_ARGUMENTS_H

#include "analysis/engine/uses.h"

typedef struct {
    uint32_t operand;
    uint32_t number; // as in the source
    SVal value;
    const Declared *declared;
    bool is_pointer;
    bool is_variadic;
    bool is_printed; // a format converts it
    bool is_unread;  // it is printed as a number or an address
} CallArgument;

CallArgument arguments_at(const Path *path, uint32_t operand);

// Returns the argument for a parameter; its operand is NONE if there is none.
CallArgument arguments_for(const Path *path, uint32_t parameter);

// Whether the current call's arguments meet a model's `when` or `unless`.
Truth arguments_meet(const Path *path, const ArgumentTest *test);

// Whether an operand is one of a model's `outputs`, and of that kind.
bool arguments_is_output(const Path *path, const Model *model, uint32_t operand, OutputKind kind);

// Returns the declaration that forbids null in an operand of a call, from the caller's unit or else the
// callee's; or null.
const Declared *arguments_find_nonnull(const Program *program, const Function *function, ValueId call,
                                       uint32_t operand, const Unit **unit);

// Checks the arguments that must not be null, by their declarations or as `also` says. Returns whether the
// path goes on.
bool arguments_check_declared(Path *path, ParameterSet also, ParameterSet freed);

// Returns the bytes that a callee which is given an argument may write.
Bytes arguments_extent(const Path *path, const CallArgument *argument);

// Whether the facts allow a callee to keep, free or write what lies `depth` loads or more from an operand.
// The engine loses sight of much that is only read, as in a loop or a recursion.
bool arguments_may_be_touched(const Path *path, const Function *callee, uint32_t operand, uint32_t depth);

// Lets an operand escape as far as the facts of a callee allow. The callee may be null.
void arguments_escape(Path *path, const Function *callee, uint32_t operand);

// Gives the call a result of which nothing is known.
void arguments_conjure_results(Path *path);

// Returns a new symbol for the call's result. That of a message remembers its receiver.
SVal arguments_conjure_answer(Path *path);

#endif
