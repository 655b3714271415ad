// Finding the name that a misspelt word was meant to be.
#ifndef PTRLINT_SUPPORT_SPELLING_H
#define PTRLINT_SUPPORT_SPELLING_H

#include "support/text.h"

// Set `word`, then offer each candidate to spelling_consider.
typedef struct {
    const char *word;
    const char *nearest; // null while no candidate is close enough to be a slip of the hand
    size_t distance;
} Spelling;

// Makes the candidate `nearest` when it is close to the word, and closer than all before it.
void spelling_consider(Spelling *spelling, const char *candidate);

// Returns the nearest of `count` names, or null.
const char *spelling_nearest(const char *word, const char *const *names, size_t count);

// Returns "; did you mean 'NEAREST'?" to end a message with, or "" for null.
const char *spelling_hint(Arena *arena, const char *nearest);

#endif
