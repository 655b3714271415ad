// A run from the command line: what is printed where, and how it ends.
#ifndef PTRLINT_CLI_LINT_H
#define PTRLINT_CLI_LINT_H

#include "cli/options.h"

typedef enum { STATUS_CLEAN, STATUS_FINDINGS, STATUS_INCOMPLETE } Status;

Status lint_run(Arena *arena, const Options *options);

#endif
