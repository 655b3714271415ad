// Tells the findings that a change has caused from those that the program had before.
#ifndef PTRLINT_DRIVER_NOVELTY_H
#define PTRLINT_DRIVER_NOVELTY_H

#include "driver/scope.h"

// Finds all that a request's program has, as driver_run would before it narrows that down.
typedef bool Pipeline(Arena *arena, const DriverRequest *request, DriverResult *result, const char **error);

// Places inside each finding that the change has caused, or may have, and adds a remark that says so. It
// analyses nothing unless some finding would be left out.
void novelty_admit(Arena *arena, Pipeline *pipeline, const DriverRequest *request, DriverResult *result,
                   Placement *placements);

#endif
