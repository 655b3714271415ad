// What the rules on reference counts share: which object a violation is about, and the notes on its count.
#ifndef PTRLINT_CHECKS_OWNERSHIP_COUNT_STEPS_H
#define PTRLINT_CHECKS_OWNERSHIP_COUNT_STEPS_H

#include "analysis/domains/refcount/refcount.h"
#include "checks/path_check.h"

// Whether a violation is of a kind, in a function that is held to the rules.
bool count_is(const Checker *checker, const Violation *violation, RefFault fault);

// Returns what the callers of a violation's function get as its result.
Ownership count_result(const Checker *checker, const Function *function);

// Whether it is the end of an autorelease pool that has taken the object's last owner.
bool count_died_with_pool(const Violation *violation);

// Whether a pointer is left dangling in a field or a global that some later call reads.
bool count_is_left_for_later(const Checker *checker, const Violation *violation);

const char *count_subject(const Checker *checker, const Violation *violation);
const char *count_holder(const Checker *checker, const Violation *violation);

// A parameter, or what a field holds, comes from the start of the function.
Location count_locate(const Trace *trace);

// Faults on one line are one bug.
uint64_t count_line(const Trace *trace);

// Adds a few of the calls of a violation's function.
void count_steps_callers(const Checker *checker, Witness *witness, const Violation *violation);

// Adds a finding with a note on all that has happened to the count, and then the `more`, which may be null.
Finding *count_report(const Checker *checker, const Check *check, const Violation *violation,
                      Location location, const Witness *more, const char *format, ...) PRINTF_LIKE(6, 7);

#endif
