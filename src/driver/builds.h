// Lists the compilations that a project's fixes must not upset.
#ifndef PTRLINT_DRIVER_BUILDS_H
#define PTRLINT_DRIVER_BUILDS_H

#include "driver/driver.h"
#include "fix/trial.h"

// Each of these appends to the trial's builds, in this order, and needs the surveys of those before it.

// The units that were analysed.
void builds_add_units(const DriverResult *result, Trial *trial);

// The sources in C++ and Objective-C++ among some files.
void builds_add_cxx(const DriverRequest *request, const DriverResult *result, const Strings *files,
                    Trial *trial);

// The headers that are meant for C++, even if no source of the project reads them so.
void builds_add_headers(const DriverResult *result, const Strings *files, Trial *trial);

// One for GCC beside each that GCC may compile.
void builds_add_gcc(Trial *trial);

// Whether a build's source uses what a fix changes.
bool builds_is_concerned(const Trial *trial, Build *build, const Finding *fix);

#endif
