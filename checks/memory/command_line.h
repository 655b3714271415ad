// Code that runs once for each argument on the command line.
#ifndef PTRLINT_CHECKS_MEMORY_COMMAND_LINE_H
#define PTRLINT_CHECKS_MEMORY_COMMAND_LINE_H

#include "checks/path_check.h"

#define COMMAND_NOTE "this happens only once in a run of the command"
#define COMMAND_LINE_NOTE "this happens only once for each argument on the command line"

// Whether a function is `main`, or has a `char **argv` as a subcommand does.
bool command_line_is_given(const Function *function);

// Whether it tells several options apart in a loop.
bool command_line_has_options(const Function *function);

// Whether what a path loses has been made for an option, in the loop that reads them.
bool command_line_causes(const Violation *leak, const Trace *origin);

#endif
