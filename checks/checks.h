// The list of rules, and the loop that runs them.
#ifndef PTRLINT_CHECKS_CHECKS_H
#define PTRLINT_CHECKS_CHECKS_H

#include "analysis/analysis.h"
#include "report/finding.h"

typedef struct {
    uint32_t functions;
    uint32_t walks;
    uint32_t walks_out_of_budget;
} CheckCounts;

// The rules, in the order in which they are listed to users.
uint32_t checks_rule_count(void);
const Rule *checks_rule(uint32_t index);

// Whether a rule runs without being asked for.
bool checks_is_default(uint32_t index);

// Whether a selected rule needs each unit to be optimised, which takes longer than all the rest.
bool checks_need_traffic(const bool *is_selected);

// Runs each rule whose index is true in `is_selected` on every function outside system headers.
CheckCounts checks_run(const Facts *facts, const bool *is_selected, Findings *findings);

#endif
