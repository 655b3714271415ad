// Members and globals that get a new allocation in a function which has just seen that they hold one. The
// engine does not know who owns the old one, since it was allocated before the function was called.
#ifndef PTRLINT_CHECKS_MEMORY_OVERWRITES_H
#define PTRLINT_CHECKS_MEMORY_OVERWRITES_H

#include "checks/path_check.h"

// Reports those that no finding on a path is about.
void overwrites_report(const Checker *checker, const ViolationList *reported);

#endif
