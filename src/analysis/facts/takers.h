// Who takes memory over: which calls may keep or free a pointer, and which pointers a function may take out
// of a struct that it is given. Unlike the captures, these facts are hopeful: code that cannot be seen is
// taken only to borrow what is `const`, and the members of a struct.
#ifndef PTRLINT_ANALYSIS_FACTS_TAKERS_H
#define PTRLINT_ANALYSIS_FACTS_TAKERS_H

#include "analysis/facts/facts.h"

// Widens what a function's summary says of its inputs, and returns whether that has changed.
bool takers_update(const Facts *facts, const Function *function, Summary *summary);

static inline const Taking *takers_of_input(const Facts *facts, const Function *function, uint32_t input)
{
    return &facts_summary(facts, function)->inputs[input].taking;
}

static inline Words takers_word_at(int64_t offset)
{
    return (Words)1 << (uint64_t)offset / sizeof(Words) % 64;
}

// Returns what a call may do with the members of a struct, when an operand points `offset` bytes into that.
Taking takers_of_call(const Facts *facts, const Function *function, ValueId call, uint32_t operand,
                      int64_t offset);

// Returns what a function may do with the members of some other struct than an input.
Taking takers_of_struct(const Facts *facts, const Function *function, ValueId address);

// Whether no path of a function frees or hands on any member of such a struct.
static inline bool takers_leave_alone(const Facts *facts, const Function *function, ValueId address)
{
    Taking taking = takers_of_struct(facts, function, address);
    return !taking.taken_on_failure && !taking.is_exposed;
}

// Whether a function may free or hand on the pointer that a load takes from a member.
bool takers_take_member(const Facts *facts, const Function *function, ValueId load);

// A call with one argument and no result may be there to dispose of all that the argument leads to.
bool takers_may_be_disposal(const Function *function, ValueId call);

// Whether a call may free or keep the pointer in an operand. Some struct's member is not given away as a
// `const` argument, even to a callee that may store it.
bool takers_may_take(const Facts *facts, const Function *function, ValueId call, uint32_t operand,
                     bool is_member);

// Whether the result of a call is used, and may be an operand under another name. A `const` part of a struct
// does not count.
bool takers_may_return(const Facts *facts, const Function *function, ValueId call, uint32_t operand);

// Returns all that the bodies of a call may do with an operand itself.
uint32_t takers_ways_in_callees(const Facts *facts, const Callee *callee, uint32_t operand);

// Whether a call is there to free or close an operand, or to give up a reference to it.
bool takers_is_release(const Facts *facts, const Function *function, ValueId call, uint32_t operand);

// The same, for whichever operand is a pointer. The instruction need not be a call.
bool takers_releases(const Facts *facts, const Function *function, ValueId call, ValueId pointer);

// Whether a function returns a negative constant on every path from the start of a block, which is not far.
bool takers_only_fails_from(const IrFunction *ir, BlockId block);

#endif
