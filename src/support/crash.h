// Tells the user that a crash is not their doing.
#ifndef PTRLINT_SUPPORT_CRASH_H
#define PTRLINT_SUPPORT_CRASH_H

#include <stdbool.h>

#define CRASH_ADVICE "This is a bug in ptrlint, not a mistake in your code; please report it"

// Whether a process that ends by this signal has crashed, and was not just told to end.
bool crash_is_signal(int number);

// From now on, a crash of this process prints the advice and ends it with `status`. Its children just die.
void crash_report_with(int status);

#endif
