// The kinds of case in a generated program, each of which tempts one kind of fix.
#ifndef PTRLINT_TESTS_SOUNDNESS_FIXED_KINDS_H
#define PTRLINT_TESTS_SOUNDNESS_FIXED_KINDS_H

// Statements that rule the fix out.
typedef struct {
    const char *statements;
    const char *recovery; // an expression for the pointer that they leave in the world, or null
} Offence;

// Each list ends with a null. In all of the text, @ stands for the number of the case.
typedef struct {
    const char *result, *parameters;
    const char *ending;            // of the innermost function, after its statements
    const char *const *innocences; // statements that allow the fix
    const Offence *offences;
    const char *const *relays; // bodies that pass the work on to the function $
    const char *trial;         // calls f@, and prints what a wrong fix would change. It may use `offends`.
    const char *opening;       // of the innermost function, or null
} Kind;

extern const Kind kinds[];

#endif
