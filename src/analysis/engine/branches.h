// Splits a path at a branch or a switch, and remembers which way each part went.
#ifndef PTRLINT_ANALYSIS_ENGINE_BRANCHES_H
#define PTRLINT_ANALYSIS_ENGINE_BRANCHES_H

#include "analysis/engine/constraints.h"

// Returns the values of the current terminator's first operand that lead to a successor.
Ranges branches_values_for(const Path *path, uint32_t successor);

// Sends the path to a successor of the current branch or switch. `is_assumed` says that others were feasible
// too. Returns whether the path goes on.
bool branches_take(Path *path, uint32_t successor, const Ranges *values, bool is_assumed);

// Returns the pointer that a branch's condition compares with null, or NONE.
ValueId branches_tested_pointer(const IrFunction *ir, ValueId condition);

// Returns the value that a branch compares, without its casts.
ValueId branches_subject(const IrFunction *ir, const Branch *branch);

// Whether a branch has compared two values, and found them equal.
bool branches_found_equal(const IrFunction *ir, const Branch *branch);

// Whether a condition tests the value of an instruction of some kind. A send counts as OP_CALL.
bool branches_depend_on(const IrFunction *ir, ValueId value, Op source);

// Whether an instruction is in the head of a loop.
bool branches_is_in_loop_head(const IrFunction *ir, ValueId instruction);

// Whether a path has taken the default of a switch, or has come to the end of a chain of `else if` on one
// number. `before` is the path's branch before it, or null.
bool branches_match_no_case(const IrFunction *ir, const Branch *branch, const Branch *before);

// If an assumption has made two values equal, they are still two symbols, so what happens to one is missed on
// the other.
void branches_lose_equal_values(Path *path, SymId subject);

// A number beside a pointer may well be the length of what that points at. If the path has had to assume that
// it is zero, the pointer may really be null.
void branches_lose_what_may_be_empty(Path *path, SymId subject);

#endif
