// What the rules on stack memory and on noescape share: what escapes, and the notes that say how.
#ifndef PTRLINT_CHECKS_ESCAPE_ESCAPE_STEPS_H
#define PTRLINT_CHECKS_ESCAPE_ESCAPE_STEPS_H

#include "analysis/domains/stack.h"
#include "checks/path_check.h"

// Returns the slot that a violation is about if it is the function's own, and else null.
const Slot *escape_slot(const Violation *violation);

// Returns a phrase such as "local 'buffer'".
const char *escape_subject(Arena *arena, const Violation *violation);

// Each store that lets a pointer out is a bug of its own. All late uses of one variable are one.
uint64_t escape_cause(const Checker *checker, const Violation *violation);

// A store that may let out either of two locals, or the same one in each round of a loop, is one bug too.
uint64_t escape_remedy(const Checker *checker, const Violation *violation);

// Adds the notes on how a violation's `holding` came about, and on the return that leaves it so.
void escape_steps_holders(Arena *arena, Witness *witness, const Violation *violation);

// Adds all the notes, and returns where the finding goes. `reader` is a caller's violation that follows, or
// null.
Location escape_steps(Arena *arena, Witness *witness, const Violation *violation, const Violation *reader);

#endif
