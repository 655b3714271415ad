// A language server on stdin and stdout. It only keeps the editor's texts; all analysis runs in its children.
#ifndef PTRLINT_LSP_SERVER_H
#define PTRLINT_LSP_SERVER_H

#include "driver/driver.h"

// Returns the exit status: 0 after a shutdown, 1 without one, and 2 when the input cannot be followed.
int server_run(const DriverRequest *options);

#endif
