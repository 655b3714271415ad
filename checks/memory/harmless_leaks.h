// Leaks that cost nothing, because the process is about to end, or has a worse bug, or leaks only once.
#ifndef PTRLINT_CHECKS_MEMORY_HARMLESS_LEAKS_H
#define PTRLINT_CHECKS_MEMORY_HARMLESS_LEAKS_H

#include "checks/path_check.h"

// Whether an instruction runs once, as a module of an interpreter is set up.
bool harmless_is_in_module_setup(const Facts *facts, const Function *function, ValueId value);

// Returns why a leak of the heap domain is harmless, as the end of a message; or null. Before the exit it is
// not, in a program that takes care to free everything.
const char *harmless_reason(const Checker *checker, const Violation *leak);

#endif
