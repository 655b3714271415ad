// Which leaks are worth a warning. A path that passes by the code which frees a pointer may be ruled out by
// something that the program knows and the engine has not seen.
#ifndef PTRLINT_CHECKS_MEMORY_LEAK_EVIDENCE_H
#define PTRLINT_CHECKS_MEMORY_LEAK_EVIDENCE_H

#include "checks/path_check.h"

bool leak_is_credible(const Checker *checker, const Violation *violation);

#endif
