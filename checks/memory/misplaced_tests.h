// Tests for null that their own function contradicts. The control flow shows that, with no path to explore.
#ifndef PTRLINT_CHECKS_MEMORY_MISPLACED_TESTS_H
#define PTRLINT_CHECKS_MEMORY_MISPLACED_TESTS_H

#include "checks/check.h"

// Reports each pointer that is dereferenced before the test that guards it, or printed as a string where a
// test has found it null.
void misplaced_tests_report(const Checker *checker, const Function *function);

#endif
