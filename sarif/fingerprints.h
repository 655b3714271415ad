// The hash of a source line by which GitHub code scanning follows an alert from commit to commit.
#ifndef PTRLINT_SARIF_FINGERPRINTS_H
#define PTRLINT_SARIF_FINGERPRINTS_H

#include "support/text.h"

typedef struct {
    uint64_t hash;
    uint32_t occurrence; // among the file's lines with this hash, from 1
} Fingerprint;

typedef VECTOR(Fingerprint) Fingerprints;

// Returns the fingerprint of each line of a file, as GitHub's upload action computes it.
Fingerprints fingerprints_of_lines(Arena *arena, const Text *contents);

// Returns a fingerprint as the value of primaryLocationLineHash.
const char *fingerprints_format(Arena *arena, Fingerprint fingerprint);

#endif
