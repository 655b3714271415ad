// Narrows the findings to those that concern the PATHs, or the change.
#ifndef PTRLINT_DRIVER_SCOPE_H
#define PTRLINT_DRIVER_SCOPE_H

#include "driver/driver.h"

// Whether a finding is reported, or why not.
typedef enum { PLACED_INSIDE, PLACED_UNCHANGED, PLACED_ELSEWHERE } Placement;

// Returns, for each finding, whether it or a step of its witness touches the PATHs and the edited functions.
Placement *scope_place(Arena *arena, const DriverRequest *request, const DriverResult *result);

// Removes the findings that are not inside, and counts them.
void scope_apply(const Placement *placements, DriverResult *result);

#endif
