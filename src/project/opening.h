// Finds the directives that a source starts with, so that their parse can be shared.
#ifndef PTRLINT_PROJECT_OPENING_H
#define PTRLINT_PROJECT_OPENING_H

#include "project/header_search.h"

// A list of directives that the source's parse may start from. They are the source's own first lines, and
// then perhaps those that its next header starts with. If a.m imports "a.h", which imports <Kit.h>, then the
// first opening is `#import <Kit.h>`, which b.m may have too, and the second is `#import "a.h"`.
typedef struct {
    const char *directive; // the last, written so that it means the same in any folder
    uint32_t before;       // the opening that has the others, or NONE
    uint64_t key;          // of the directives, the language and the flags
    uint64_t weight;       // about how many bytes of headers they read
    Skipped skipped;
    Strings misses; // where the skipped lines would first have looked for their headers, in vain
    Hashes unseen;  // of the texts and the guards of the files that they are lifted out of. Should they read
                    // one of those, they do not mean the same as in place.
} Opening;

typedef VECTOR(Opening) Openings;

// Each opening has read all that the earlier ones have. They are in the search's arena.
Openings opening_find(HeaderSearch *headers, const Compilation *compilation);

// Likewise, and faster, for a caller that wants only the last.
Openings opening_find_longest(HeaderSearch *headers, const Compilation *compilation);

#endif
