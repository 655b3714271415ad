// Tests that the path to a fault makes more than once.
#ifndef PTRLINT_CHECKS_REPEATS_H
#define PTRLINT_CHECKS_REPEATS_H

#include "analysis/engine/domain.h"
#include "checks/check.h"

// Whether two values are the same, or are computed in the same way from the same places and calls.
bool repeats_are_alike(const IrFunction *ir, ValueId left, ValueId right);

// Whether a test that has led to an event gives another answer when it is made again, as in
// `if (is_on()) start(); ... if (is_on()) stop();`.
bool repeats_change_answer(const Checker *checker, const Violation *violation, const Trace *event);

// Whether the path takes one of its earlier branches again after the event.
bool repeats_take_again(const Violation *violation, const Branch *branch);

// Whether the fault needs a loop to take an arm twice that runs only once: for one value of a counter, or
// while a bit has not been set.
bool repeats_take_unique_arm(const Checker *checker, const Violation *violation, const Trace *event);

#define REPEATED_KEY_NOTE "this takes input in which the same key comes twice"

// Whether a fault needs two rounds of a loop to take the arm for one key, as in `case NAME: name =
// strdup(text);`.
bool repeats_need_same_key(const Violation *violation, const Trace *event);

#endif
