// Runs another program, and takes its output.
#ifndef PTRLINT_SUPPORT_PROCESS_H
#define PTRLINT_SUPPORT_PROCESS_H

#include "support/text.h"

// Looks on the PATH for the first of the arguments, which end with null. Returns why it failed, or null.
const char *process_run(Arena *arena, const char *const *arguments, Text *output);

// Likewise, and appends all that the program writes to its standard error to `messages`.
const char *process_run_with_messages(Arena *arena, const char *const *arguments, Text *output,
                                      Text *messages);

#endif
