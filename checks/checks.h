// The list of rules, and the loop that runs them.
#ifndef PTRLINT_CHECKS_CHECKS_H
#define PTRLINT_CHECKS_CHECKS_H

#include "analysis/ownership/owners.h"
#include "report/finding.h"

typedef struct Engine Engine;

typedef struct {
    uint32_t functions;
    uint32_t explorations;
    Witness limits_hit; // a step for each function of which the path engine gave up a part
} CheckCounts;

// The rules, in the order in which they are listed to users.
uint32_t checks_rule_count(void);
const Rule *checks_rule(uint32_t index);
uint32_t checks_index(const Rule *rule);

// Whether a rule runs without being asked for.
bool checks_is_default(uint32_t index);

// Whether a rule reads the text of the whole project, for its proofs. Of a job, it needs only the facts.
bool checks_is_proved(uint32_t index);

// The rule that needs each unit to be optimised, which takes longer than all the rest.
const Rule *checks_traffic_rule(void);

// The rule that judges what the others have found, and so has no check.
const Rule *checks_suppression_rule(void);

typedef struct {
    const Facts *facts;
    Accesses *accesses;
    Owners *owners;
    const bool *is_selected; // by rule
    const Engine *engine;    // that has explored the program, or null
    const Facts *proved;     // if they are at hand already, or null
} CheckJob;

// Returns a path engine with the domains of all rules, or null if none of those rules is selected.
Engine *checks_start_engine(Arena *arena, const Owners *owners, const bool *is_selected);

// Runs the selected rules on the functions that are outside system headers.
void checks_run(const CheckJob *job, Findings *findings);

// Leaves the explorations at 0.
CheckCounts checks_count(Arena *arena, const CheckJob *job);

#endif
