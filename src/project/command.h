// Takes a build's command apart: wrappers, the compiler, and arguments with their response files.
#ifndef PTRLINT_PROJECT_COMMAND_H
#define PTRLINT_PROJECT_COMMAND_H

#include "support/text.h"

typedef enum { COMPILER_UNKNOWN, COMPILER_GCC, COMPILER_CLANG, COMPILER_CXX } CompilerKind;

typedef struct {
    CompilerKind kind;
    size_t prefix_length; // of "arm-none-eabi" in "arm-none-eabi-gcc-12"
} CompilerName;

// Reads the last component of a program's path.
CompilerName command_compiler_name(const char *program);

// Returns the compiler of a command that has at least one word, and appends the arguments meant for it.
const char *command_unwrap(Arena *arena, const Strings *words, Strings *arguments);

// Appends the arguments with each @FILE replaced by its words; returns false with the cause in `error`.
bool command_expand(Arena *arena, const char *directory, const Strings *arguments, Strings *expanded,
                    const char **error);

#endif
