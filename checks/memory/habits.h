// What a program shows of the leaks that its authors care about.
#ifndef PTRLINT_CHECKS_MEMORY_HABITS_H
#define PTRLINT_CHECKS_MEMORY_HABITS_H

#include "checks/path_check.h"

struct Habits {
    bool is_tidy;           // it frees even what the end of the process would
    bool leaves_to_exit;    // it often loses what it allocates only once
    bool ignores_shortage;  // it often exits or crashes when memory runs out
    Indices option_readers; // the functions that tell the options on a command line apart
};

const Habits *habits_of(const Checker *checker);

// Whether a function is part of a command: some function in its folder reads options. Neither a library nor a
// small example does that.
bool habits_is_in_command(const Checker *checker, const Function *function);

// Whether a leak happens once in a run of a command, or of a subcommand in a program that is not tidy.
bool habits_is_once_in_command(const Checker *checker, const Violation *leak);

// Whether every caller ends the process after a leak.
bool habits_is_before_exit(const Checker *checker, const Violation *leak);

#endif
