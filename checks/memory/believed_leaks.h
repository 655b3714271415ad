// Leaks of memory that only other callers show to be allocated.
#ifndef PTRLINT_CHECKS_MEMORY_BELIEVED_LEAKS_H
#define PTRLINT_CHECKS_MEMORY_BELIEVED_LEAKS_H

#include "checks/path_check.h"

// Of the calls that have handed the memory up, returns the innermost whose callee's other callers bear the
// belief out; or null. A helper may have too few callers where its wrapper has many.
const Trace *believed_leak_find_call(const Checker *checker, const Trace *origin);

bool believed_leak_is_credible(const Checker *checker, const Violation *leak);

// To release a counted object looks like freeing it. Its leak is for the rule that counts.
bool believed_leak_is_counted(const Checker *checker, const Trace *origin);

#endif
