// What a check is, and what it is given.
#ifndef PTRLINT_CHECKS_CHECK_H
#define PTRLINT_CHECKS_CHECK_H

#include "analysis/paths/paths.h"
#include "report/finding.h"

typedef struct {
    const Facts *facts;
    Paths *paths;
    Findings *findings;
} Checker;

typedef struct {
    Rule rule;
    void (*run)(const Checker *checker, const Routine *routine);
} Check;

extern const Check stack_escape, use_after_scope, block_escape, redundant_retain_release, retain_leak,
    over_release, use_after_release, retain_cycle, autorelease_escape, arc_traffic, noescape_violation,
    missing_nocapture, missing_nonnull, missing_returns_nonnull;

// Whether an annotation on a routine would tell other files something, and hold for whatever they call.
bool check_may_annotate(const Routine *routine);

// Adds a finding for each of a routine's miscounts of one kind.
void check_report_miscounts(const Checker *checker, const Routine *routine, const Rule *rule,
                            MiscountKind kind);

// Returns the declaration of the parameter that an input carries.
const Declared *check_parameter(const Routine *routine, uint32_t input);

#endif
