#include "support/crash.h"

#include "support/file.h"

#include <signal.h>
#include <unistd.h>

static const int CRASHES[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};

// A signal's handler has no other way to learn of them.
static pid_t reporter;
static int exit_status;

bool crash_is_signal(int number)
{
    for (size_t index = 0; index < COUNT_OF(CRASHES); index++)
        if (CRASHES[index] == number)
            return true;
    return false;
}

static void report(int number)
{
    static const char message[] = "ptrlint: error: ptrlint has crashed. " CRASH_ADVICE "\n";
    if (getpid() != reporter) {
        raise(number);
        return;
    }
    file_write(STDERR_FILENO, message, sizeof message - 1);
    _exit(exit_status);
}

void crash_report_with(int status)
{
    reporter = getpid();
    exit_status = status;
    for (size_t index = 0; index < COUNT_OF(CRASHES); index++) {
        // A sanitizer's handler has more to say.
        struct sigaction before;
        if (sigaction(CRASHES[index], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(CRASHES[index],
                      &(struct sigaction){.sa_handler = report, .sa_flags = (int)SA_RESETHAND}, NULL);
    }
}
