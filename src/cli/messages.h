// What a run says on stderr, beside its findings.
#ifndef PTRLINT_CLI_MESSAGES_H
#define PTRLINT_CLI_MESSAGES_H

#include "cli/options.h"

// Prints "ptrlint: error: " and the message.
void messages_error(const char *format, ...) PRINTF_LIKE(1, 2);

// Prints a line unless --quiet was given.
void messages_remark(const Options *options, const char *format, ...) PRINTF_LIKE(2, 3);

// Returns "1 file" or "2 files".
const char *messages_count(Arena *arena, uint32_t count, const char *noun);

// Returns the reasons why the job was not done in full.
Problems messages_problems(Arena *arena, const Options *options, const DriverResult *result);

// Returns what shows the progress, or null where that would be noise.
Progress *messages_progress(const Options *options);

// Prints the problems, the remarks, what the report's reader will not see, and the summary.
void messages_print(Arena *arena, const Options *options, const DriverResult *result,
                    const Problems *problems, const Strings *omissions);

#endif
