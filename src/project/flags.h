// Compiler flags as names and values, sorted into those that Clang gets and those that it does not.
#ifndef PTRLINT_PROJECT_FLAGS_H
#define PTRLINT_PROJECT_FLAGS_H

#include "support/text.h"

typedef struct {
    const char *name;    // the usual one, such as "-I" or "-std="
    const char *value;   // empty when there is none
    const char *written; // as the build has it
    bool is_kept;
    bool is_separate;  // Clang wants the value in a word of its own
    bool skips_driver; // it came through -Xclang
} Flag;

typedef VECTOR(Flag) Flags;

// Appends the flags among a compiler's arguments, whose relative paths start from `directory`.
void flags_parse(Arena *arena, const char *directory, const Strings *arguments, Flags *flags);

// Appends one flag of our own.
void flags_add(Arena *arena, Flags *flags, const char *name, const char *value);

// Returns the value of the last flag of a name that is kept, or null.
const char *flags_value(const Flags *flags, const char *name);

// Drops the flags whose name or whole text fits a shell pattern.
void flags_drop(Arena *arena, Flags *flags, const char *pattern);

// Appends the words for Clang to `kept`, and the other flags to `dropped`.
void flags_render(Arena *arena, const Flags *flags, Strings *kept, Strings *dropped);

#endif
