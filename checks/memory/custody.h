// Where in a function something that it cleans up is still certainly its own, going by the control flow
// alone.
#ifndef PTRLINT_CHECKS_MEMORY_CUSTODY_H
#define PTRLINT_CHECKS_MEMORY_CUSTODY_H

#include "checks/memory/cleanups.h"

// One side of a branch, from which the function returns or goes round a loop, and does nothing more with it.
typedef struct {
    Branch branch;
    ValueId leave;   // the return statement, or the jump back
    bool goes_round; // to the source, and does not return
    Ranges results;
    ValueId release;    // that the other side comes to
    bool was_lent;      // before the branch, to a call that may keep it
    bool follows_loan;  // straight before it
    bool is_used_later; // on the other side
    bool may_be_kept;   // likewise
} SkippedCleanup;

typedef VECTOR(SkippedCleanup) SkippedCleanups;

// Returns the statements such as `if (error) return -1;` that leave while the function has it. Takes what
// effects_completed_blocks gives.
SkippedCleanups custody_find_skips(Arena *arena, const Facts *facts, const bool *is_completed,
                                   const Cleanup *cleanup);

#endif
