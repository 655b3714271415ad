// Callees that allocate for some arguments only, which their callers know and the engine may not.
#ifndef PTRLINT_CHECKS_MEMORY_OPTIONAL_H
#define PTRLINT_CHECKS_MEMORY_OPTIONAL_H

#include "checks/memory/handlers.h"

// Whether the way in which a call is used shows that it allocates nothing.
bool optional_excuses_leak(const Checker *checker, const Violation *leak, const Handlers *handlers);

#endif
