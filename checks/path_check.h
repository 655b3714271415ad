// A rule on the path engine. A domain sees what goes wrong; the check says whether that is a finding, and how
// it reads.
#ifndef PTRLINT_CHECKS_PATH_CHECK_H
#define PTRLINT_CHECKS_PATH_CHECK_H

#include "analysis/engine/engine.h"
#include "checks/check.h"
#include "checks/diagnostic.h"

typedef VECTOR(const Violation *) ViolationList;

struct PathCheck {
    const Domain *domain;
    bool (*is_finding)(const Checker *, const Violation *);
    // Violations with one cause are one bug. The one with the fewest notes is reported.
    uint64_t (*cause)(const Checker *, const Violation *);
    void (*report)(const Checker *, const Violation *);
    // So are those that one edit would mend. May be null.
    uint64_t (*remedy)(const Checker *, const Violation *);
    // Reports what follows from the summaries of the whole program. May be null.
    void (*survey)(const Checker *, const Check *, const ViolationList *reported);
    // Of the violations that are one bug, one with the lowest rank is reported. May be null.
    uint32_t (*rank)(const Checker *, const Violation *);
    // Returns what the finding has in common with others. May be null.
    Cluster (*cluster)(const Violation *);
};

void path_check_run(const Checker *checker, const Check *rule);

// Returns a key for the instruction of a trace, for a cause.
uint64_t path_check_place(const Trace *trace);

// A function with many leaks has no clean-up to speak of, and that is one thing to mend.
Cluster path_check_cluster_of_leak(const Violation *violation);

// Returns a key for a place in the sources, which is the same in every run.
uint64_t path_check_key_of(Location location);

// Whether the way from the event to the fault depends on an assumption, other than the one that led to the
// event.
bool path_check_is_guarded(const Violation *violation);

// Whether the way to a fault depends on an assumption about what a load or a call has given, other than the
// pointer itself.
bool path_check_is_guarded_by(const Violation *violation, Op source);

// Returns the first branch after the event that a fault goes back to, or null.
const Branch *path_check_first_branch(const Violation *violation);

// Whether one of a violation's branches is the default of a switch, or the end of a chain of `else if`.
bool path_check_matches_no_case(const Violation *violation, uint32_t index);

// Whether a domain has seen a fault with something that a call has made.
bool path_check_has_fault_from(const Checker *checker, Point call, const Domain *domain);

// Whether a function can only return null or an error with a fault.
bool path_check_is_on_failure(const Violation *violation);

// Whether nothing in view calls a function, apart from main. No caller can then have ruled out any of its
// inputs.
bool path_check_is_entry(const Checker *checker, const Function *function);

// Adds a finding at a trace.
Finding *path_check_report(const Checker *checker, const Check *check, const Violation *violation,
                           const Trace *at, const Witness *witness, const char *format, ...)
    PRINTF_LIKE(6, 7);

#endif
