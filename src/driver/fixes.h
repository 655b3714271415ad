// Plans the edits that answer a run's findings, and tries them on the compiler.
#ifndef PTRLINT_DRIVER_FIXES_H
#define PTRLINT_DRIVER_FIXES_H

#include "driver/driver.h"
#include "fix/trial.h"

// Gives each of the fixes its edits, or an obstacle. They live in `arena`, as does the trial.
Trial fixes_plan(Arena *arena, const DriverRequest *request, const DriverResult *result, Fixes fixes,
                 bool is_thorough);

// Plans each of the result's fixes that is sound without a trial, for a report to offer.
void fixes_offer(Arena *arena, const DriverRequest *request, DriverResult *result);

// trials.c: gives up the fixes that make a compiler say anything new. Returns the request's edited files with
// the rest.
EditedFiles fixes_try(const DriverRequest *request, const DriverResult *result, Trial *trial);

#endif
