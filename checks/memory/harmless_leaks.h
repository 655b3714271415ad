// Leaks that cost nothing, or that the program evidently puts up with.
#ifndef PTRLINT_CHECKS_MEMORY_HARMLESS_LEAKS_H
#define PTRLINT_CHECKS_MEMORY_HARMLESS_LEAKS_H

#include "checks/path_check.h"

typedef struct {
    bool is_harmless;
    const char *ending; // of the message
    const char *note;   // or null
} Excuse;

// Says whether a leak of the heap domain is harmless, and why.
Excuse harmless_excuse(const Checker *checker, const Violation *leak);

// Of several paths that lose one allocation, that with the lowest rank is the one to show.
uint32_t harmless_rank(const Checker *checker, const Violation *leak);

#endif
