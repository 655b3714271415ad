// The rule unused-suppression, which can only run after the others.
#ifndef PTRLINT_DRIVER_UNUSED_H
#define PTRLINT_DRIVER_UNUSED_H

#include "driver/driver.h"
#include "report/suppressions.h"

// Adds a finding for each suppression that none of the result's findings has used.
void unused_report(DriverResult *result, Suppressions *suppressions);

#endif
