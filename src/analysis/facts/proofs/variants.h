// Which functions may do something else in another configuration or another port.
#ifndef PTRLINT_ANALYSIS_FACTS_PROOFS_VARIANTS_H
#define PTRLINT_ANALYSIS_FACTS_PROOFS_VARIANTS_H

#include "analysis/analysis.h"
#include "analysis/program/program.h"

// Another definition of a function, which was not analysed.
typedef enum {
    RIVAL_NONE,
    RIVAL_FILE, // it can only be linked in place of the function's whole file
    RIVAL_BODY,
} Rival;

// How a function may be different in another configuration or port.
typedef struct {
    bool varies; // some of its text was compiled out, or it uses a macro that has another definition
    Map named;   // the values that such macros can get at
    uint64_t named_digest;
    Map redirected; // those of them that may be put to a use that the body does not show
    bool asserts;   // a failed check ends a path, which goes on where assertions are off
    Rival rival;
    VECTOR(uint64_t) conditions; // of each #if around it
} Variant;

// Returns one for each function.
const Variant *variants_find(Arena *arena, const Program *program, const ProjectTexts *texts, Memos *memos);

// Whether some configuration has the caller, and another body for the callee.
bool variants_may_replace(const Variant *callee, const Variant *caller, bool share_a_unit);

#endif
