// What a program shows of the leaks that its authors care about.
#ifndef PTRLINT_CHECKS_MEMORY_HABITS_H
#define PTRLINT_CHECKS_MEMORY_HABITS_H

#include "checks/path_check.h"

struct Habits {
    bool is_tidy;          // it frees even what the end of the process would
    bool leaves_to_exit;   // it often loses what it allocates only once
    bool ignores_shortage; // it often exits or crashes when memory runs out
};

const Habits *habits_of(const Checker *checker);

// Whether every caller ends the process after a leak.
bool habits_is_before_exit(const Checker *checker, const Violation *leak);

#endif
