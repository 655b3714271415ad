// What a check is, and what it is given.
#ifndef PTRLINT_CHECKS_CHECK_H
#define PTRLINT_CHECKS_CHECK_H

#include "analysis/facts/attributes/attributes.h"
#include "analysis/facts/attributes/recursion.h"
#include "checks/checks.h"
#include "checks/methods/nilness.h"
#include "checks/promises/promises.h"
#include "report/finding.h"

typedef struct EarlyExits EarlyExits;
typedef struct ForgottenMembers ForgottenMembers;
typedef struct Habits Habits;

// The analyses that only some rules need, each made when it is first asked for.
typedef struct {
    const Facts *proved;
    const Inference *inference;
    const Recursion *cycles;
    const Overrides *overrides;
    const NilFacts *nil;
    Promises promises;
    const Habits *habits;
    const EarlyExits *early_exits;
    const ForgottenMembers *forgotten_members;
} Extras;

typedef struct {
    Arena *arena; // of the run of all checks
    const Facts *facts;
    Accesses *accesses;
    Owners *owners;
    Extras *extras;
    Findings *findings;
    const Engine *engine;    // if a rule on it is selected
    const bool *is_selected; // by rule
} Checker;

typedef struct PathCheck PathCheck;

typedef struct {
    Rule rule;
    void (*run)(const Checker *checker, const Function *function); // for each function; or null
    const PathCheck *paths;                                        // or null
    void (*run_once)(const Checker *checker);                      // for the whole program; or null
    bool is_proved; // it uses check_proved or the overrides, and so the text of the whole project
} Check;

#define CHECK(name) extern const Check name;
#include "checks/all.def"
#undef CHECK

// Whether an annotation on a function would tell other files something, and hold for whatever they call.
bool check_may_annotate(const Function *function);

// Returns the facts that a suggestion or a removal may rest on.
const Facts *check_proved(const Checker *checker);

const Attributes *check_attributes(const Checker *checker, const Function *function);

// Suggests an annotation of a parameter, or with 0, of the function or its result. `obstacle` says why it
// cannot be written, or is null.
void check_suggest(const Checker *checker, const Function *function, const Rule *rule, Annotation annotation,
                   uint32_t parameter, const char *obstacle, const char *format, ...) PRINTF_LIKE(7, 8);

// Whether a function that is not yet `const` has a result, and no effect apart from its reads.
bool check_may_be_pure(const Checker *checker, const Function *function);

// Returns why `pure` or `const` cannot be written for such a function, or null.
const char *check_pure_obstacle(const Checker *checker, const Function *function);

// Adds a note on where a method's noescape or nonnull is written, if that is in another declaration.
void check_note_inherited(Arena *arena, Witness *witness, const Unit *unit, const Declared *declared);

#endif
