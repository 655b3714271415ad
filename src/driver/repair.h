// Fixes a project in memory, and analyses it again, until no fix is left: one annotation may allow the next.
#ifndef PTRLINT_DRIVER_REPAIR_H
#define PTRLINT_DRIVER_REPAIR_H

#include "driver/driver.h"
#include "fix/save.h"

typedef struct {
    FixedFiles files; // sorted by path
    uint32_t fix_count;
    uint32_t unasked_count; // of the annotations that were left since their rules were not named
    DriverResult remaining; // of the fixed text; a finding that could not be fixed says why in its last step
    Arena arena;            // of that; the caller frees it
} Repair;

// Starts from the result of the request. Returns false, with the cause in `error`, when it cannot go on.
bool repair_run(Arena *arena, const DriverRequest *request, const DriverResult *result, Repair *repair,
                const char **error);

#endif
