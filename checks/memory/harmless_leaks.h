// Leaks that cost nothing, or that the program evidently puts up with.
#ifndef PTRLINT_CHECKS_MEMORY_HARMLESS_LEAKS_H
#define PTRLINT_CHECKS_MEMORY_HARMLESS_LEAKS_H

#include "checks/path_check.h"

// Returns why a leak of the heap domain is harmless, as the end of a message; or null.
const char *harmless_reason(const Checker *checker, const Violation *leak);

#endif
