// What the name and the place of a build's compiler say about its target. The compiler is never run.
#ifndef PTRLINT_PROJECT_TOOLCHAIN_H
#define PTRLINT_PROJECT_TOOLCHAIN_H

#include "project/flags.h"

// Adds the target and the system headers that the compiler, which may be null, would use unasked.
void toolchain_add_flags(Arena *arena, const char *directory, const char *compiler, Flags *flags);

// Whether the flags compile for one of Apple's systems.
bool toolchain_targets_apple(const Flags *flags);

// Returns the last path that fits a shell pattern, with the highest version among them; or null.
const char *toolchain_newest(Arena *arena, const char *pattern);

#endif
