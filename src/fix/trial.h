// Finds out which fixes to give up, from what the compiler says of the text with all of them in it.
#ifndef PTRLINT_FIX_TRIAL_H
#define PTRLINT_FIX_TRIAL_H

#include "fix/atlas.h"
#include "report/finding.h"

typedef VECTOR(Finding *) Fixes;

// Set the first three. A fix is given up by giving its remedy an obstacle.
typedef struct {
    Atlas *atlas;
    Fixes fixes;
    bool is_thorough; // every unit takes part, and not only those that use the functions
    Map accepted;     // the diagnostics that were there before any fix
    Map complaints;   // each new diagnostic, and the fix that was last given up for it
    Map tried;        // each such pair
    Map answered;     // the diagnostics that have come since the edits were last made
    Edits edits;      // merged
    bool *is_applied; // by fix: it is in those edits
} Trial;

// Takes a unit's diagnostics from before any fix.
void trial_accept(Trial *trial, const Sights *sights);

// Returns the atlas's edited files, with the fixes that have not been given up.
EditedFiles trial_edit(Trial *trial);

// Takes a unit's diagnostics for those files. Returns whether none is new, and otherwise gives up some fixes.
bool trial_judge(Trial *trial, const Sights *sights);

#endif
