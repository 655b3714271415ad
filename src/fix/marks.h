// The words that annotations are written with, and which of them a macro stands for.
#ifndef PTRLINT_FIX_MARKS_H
#define PTRLINT_FIX_MARKS_H

#include "support/text.h"

typedef enum {
    MARK_NOESCAPE, // these three are Clang's alone
    MARK_NONNULL_TYPE,
    MARK_NULLABLE_TYPE,
    MARK_NONNULL,
    MARK_RETURNS_NONNULL,
    MARK_PURE,
    MARK_CONST,
    MARK_MALLOC,
    MARK_NORETURN,
    MARK_COLD,
    MARK_COUNT
} Mark;

// How a macro for `nonnull` takes the numbers of parameters.
typedef enum { TAKES_NO_NUMBERS, TAKES_ONE_NUMBER, TAKES_NUMBERS, TAKES_NUMBERS_IN_BRACKETS } Numbers;

typedef struct {
    Mark mark; // MARK_COUNT for none
    Numbers numbers;
    bool must_lead; // it can only stand at the start of a declaration
} Meaning;

// Returns the attribute's name, or the keyword.
const char *marks_word(Mark mark);

// Takes what follows a macro's name in its definition, without spaces.
Meaning marks_meaning(Arena *arena, const char *definition);

#endif
