// Local structs that hold allocations, such as a buffer or a list, and how a program disposes of each type.
#ifndef PTRLINT_CHECKS_MEMORY_LOCALS_H
#define PTRLINT_CHECKS_MEMORY_LOCALS_H

#include "checks/path_check.h"

// Whether a leak is in a local struct, of which no path frees or hands on any member.
bool locals_is_abandoned(const Checker *checker, const Violation *leak);

// Whether a leak is in a local struct of a type that the program does not, as a rule, dispose of.
bool locals_need_no_disposal(const Checker *checker, const Violation *leak);

#endif
