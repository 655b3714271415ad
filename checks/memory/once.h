// Code that runs only once in the life of a process.
#ifndef PTRLINT_CHECKS_MEMORY_ONCE_H
#define PTRLINT_CHECKS_MEMORY_ONCE_H

#include "analysis/engine/trace.h"
#include "analysis/facts/facts.h"

// Whether an instruction runs once, as a module of an interpreter is set up.
bool once_in_module_setup(const Facts *facts, const Trace *at);

// Whether it runs once on behalf of `main`.
bool once_from_main(const Facts *facts, const Trace *at);

// Likewise, of any function that is given the command line and that no loop in view calls.
bool once_per_command_line(const Facts *facts, const Trace *at);

#endif
