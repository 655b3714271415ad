// The files that a run has passed over without failing, and why.
#ifndef PTRLINT_REPORT_SKIPS_H
#define PTRLINT_REPORT_SKIPS_H

#include "support/text.h"

typedef enum {
    SKIP_UNBUILT, // it was tried with other files' flags
    SKIP_UNLISTED,
    SKIP_MISSING,
    SKIP_CONFIGURATION,
    SKIP_EXCLUDED,
    SKIP_LANGUAGE,
    SKIP_CAUSE_COUNT,
} SkipCause;

typedef struct {
    const char *path;
    SkipCause cause;
    const char *detail; // to follow the cause's own words, or null
} Skip;

typedef VECTOR(Skip) Skips;

// Returns the word that scripts know a cause by.
const char *skip_cause_name(SkipCause cause);

// Returns "PATH was skipped: why", with the path from a directory.
const char *skip_message(Arena *arena, const Skip *skip, const char *directory);

// Whether it is what the user has asked for, or must expect.
bool skip_is_routine(const Skip *skip);

uint32_t skips_count(const Skips *skips, SkipCause cause);

// Returns lines that name the first few files of each cause.
Strings skips_summarise(Arena *arena, const Skips *skips, const char *directory);

#endif
