// Descriptors that a function knows by their numbers, and so need not keep in a variable.
#ifndef PTRLINT_CHECKS_MEMORY_DESCRIPTORS_H
#define PTRLINT_CHECKS_MEMORY_DESCRIPTORS_H

#include "checks/path_check.h"

// Whether what seems lost has been opened as a standard stream, or is closed with all the others.
bool descriptors_excuse_leak(const Checker *checker, const Violation *leak);

#endif
