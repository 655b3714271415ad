// Which leaks are worth a warning. A path that passes by the code which frees a pointer may be ruled out by
// something that the program knows and the engine has not seen.
#ifndef PTRLINT_CHECKS_MEMORY_LEAK_EVIDENCE_H
#define PTRLINT_CHECKS_MEMORY_LEAK_EVIDENCE_H

#include "checks/path_check.h"

bool leak_is_credible(const Checker *checker, const Violation *violation);

// For memory that is only believed to be allocated. Of the calls that have handed it up, returns the
// innermost whose callee's other callers bear that out; or null. A helper may have too few callers where its
// wrapper has many.
const Trace *leak_find_believed_call(const Checker *checker, const Trace *origin);

#endif
